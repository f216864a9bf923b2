import * as z from "zod";
import { parseJson } from "#domain/text/json.ts";
import {
  BACKUP_TABLES,
  LATER_TABLES,
  type BackupRow,
  type BackupTable,
} from "#domain/operator/api.ts";
import { pluralise } from "#domain/text/pluralise.ts";
import { formatProblem } from "#domain/problems.ts";
import { UserError } from "../user-error.ts";
import { readInput } from "./files.ts";
import { table } from "./output.ts";

const FORMAT = "site-backup";
const VERSION = 1;
const SHOWN_PROBLEMS = 10;

export type Tables = Map<BackupTable, BackupRow[]>;

export interface Backup {
  createdAt: string;
  tables: Tables;
}

const headSchema = z.object({
  format: z.literal(FORMAT, "expected a file that the backup command wrote"),
  version: z.literal(VERSION, `expected ${VERSION}; a later one needs a later release of the site`),
});
const rowSchema = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
const backupSchema = z.object({
  createdAt: z.iso.datetime({ offset: true }),
  tables: z
    .looseObject({})
    .transform((tables): unknown => ({
      ...Object.fromEntries(LATER_TABLES.map((name) => [name, []])),
      ...tables,
    }))
    .pipe(z.record(z.enum(BACKUP_TABLES), z.array(rowSchema))),
});

// The head comes first, so that another kind of file gets one complaint and not a dozen.
const schema = headSchema
  .loose()
  .transform((file): unknown => file)
  .pipe(backupSchema);

/** JSON with a row a line. It is all ASCII, so that no editor or encoding can change a value. */
export function backupText({ createdAt, tables }: Backup): string {
  const lists = Array.from(
    tables,
    ([name, rows]) => `"${name}":[${rows.map((row) => `\n${JSON.stringify(row)}`).join()}\n]`,
  );
  const text = `{"format":"${FORMAT}","version":${VERSION},"createdAt":"${createdAt}","tables":{\n${lists.join(",\n")}\n}}\n`;
  return text.replace(
    /[^ -~\n]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Reads a backup, and refuses one of which any part would not restore. */
export async function readBackup(file: string): Promise<Backup> {
  const invalidBackup = (problems: readonly string[]): UserError =>
    new UserError(
      [
        `${file} is not a whole backup, so nothing was restored:`,
        ...problems.slice(0, SHOWN_PROBLEMS),
      ].join("\n  "),
    );
  const { value, problems } = parseJson(schema, readInput(file));
  if (!value) throw invalidBackup(problems.map(formatProblem));

  const tables: Tables = new Map(BACKUP_TABLES.map((name) => [name, value.tables[name]]));
  const faults = (await import("./backup-trial.ts")).tryRestoring(tables);
  if (faults.length > 0) throw invalidBackup(faults);
  return { createdAt: value.createdAt, tables };
}

export function describeTables(tables: Tables): string[] {
  return table(Array.from(tables, ([name, { length }]) => [name, pluralise(length, "row")]));
}
