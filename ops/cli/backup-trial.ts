import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { errorMessage } from "#domain/errors.ts";
import type { BackupRow } from "#domain/operator/api.ts";
import { inProject } from "../project.ts";
import { readTextFile } from "../text-file.ts";
import type { Tables } from "./backup-file.ts";

/** Restores into a database in memory, made by the site's own migrations, and gives what went wrong. */
export function tryRestoring(tables: Tables): string[] {
  const database = new DatabaseSync(":memory:");
  try {
    for (const file of readdirSync(inProject("migrations")).toSorted())
      if (file.endsWith(".sql")) database.exec(readTextFile(inProject("migrations", file)));
    // On a site they are in KV.
    database.exec("ALTER TABLE uploads ADD COLUMN bytes TEXT");
    const problems = [...tables].flatMap(
      ([name, rows]) => tableProblem(database, name, rows) ?? [],
    );
    return problems.length > 0 ? problems : historyProblems(database);
  } finally {
    database.close();
  }
}

function tableProblem(
  database: DatabaseSync,
  table: string,
  rows: readonly BackupRow[],
): string | undefined {
  const described = database.prepare(`PRAGMA table_info(${table})`).all();
  const types = new Map(described.map(({ name, type }) => [name, type]));
  const columns = Object.keys(rows[0] ?? {});
  const unknown = columns.find((column) => !types.has(column));
  if (unknown !== undefined) return `${table}: this site has no column "${unknown}"`;
  if (columns.length === 0) return rows.length > 0 ? `${table}, row 1: it is empty` : undefined;

  const insert = database.prepare(
    `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => "?").join()})`,
  );
  for (const [at, row] of rows.entries()) {
    const place = `${table}, row ${at + 1}`;
    if (Object.keys(row).length !== columns.length || !columns.every((column) => column in row))
      return `${place}: expected the columns ${columns.join(", ")}`;
    for (const column of columns) {
      const type = types.get(column) === "TEXT" ? "string" : "number";
      if (row[column] !== null && typeof row[column] !== type)
        return `${place}: expected a ${type} in ${column}`;
    }
    try {
      insert.run(...columns.map((column) => row[column] ?? null));
    } catch (error) {
      return `${place}: ${errorMessage(error)}`;
    }
  }
  return undefined;
}

function historyProblems(database: DatabaseSync): string[] {
  const chunks = database.prepare(
    "SELECT text FROM revision_chunks WHERE name = ? AND revision = ? ORDER BY position",
  );
  const revisions = database.prepare(
    `SELECT name, revision, hash FROM (SELECT name, revision FROM revisions UNION SELECT name, revision FROM revision_chunks)
     LEFT JOIN revisions USING (name, revision)`,
  );
  return revisions.all().flatMap(({ name = null, revision = null, hash }) => {
    const digest = createHash("sha256");
    for (const { text } of chunks.iterate(name, revision)) digest.update(String(text));
    return digest.digest("hex") === hash
      ? []
      : [`revision ${revision} of config:${name} is incomplete or was altered`];
  });
}
