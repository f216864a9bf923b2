import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { DOCUMENT_NAMES } from "#domain/config/documents.ts";
import {
  BACKUP_TABLES,
  type BackupPage,
  type BackupRow,
  type BackupTable,
  type Publication,
} from "#domain/operator/api.ts";
import { backupCell, type Input } from "#domain/operator/routes.ts";
import { parseJson } from "#domain/text/json.ts";
import { HOUR } from "#domain/time.ts";
import { flushCounters } from "../counters/counters.ts";
import type { AppContext } from "../middleware/context.ts";
import { publish, publishNewest, reconcile } from "../config/publishing.ts";
import { Revisions } from "../config/revisions.ts";

/** Tables with large rows go in smaller pages. */
const PAGE_SIZES: Partial<Record<BackupTable, number>> = {
  revision_chunks: 1,
  daily_counts: 20,
  submissions: 50,
  content_revisions: 20,
  uploads: 1,
};
const pageSize = (table: BackupTable): number => PAGE_SIZES[table] ?? 1000;
/** D1 takes a value of 2 MB at most. */
const MAX_JSON_BYTES = 1_900_000;

/** After this, a restore that was broken off no longer holds up the history. */
const LONGEST_RESTORE = HOUR;

const loadContent = (): Promise<typeof import("../content/backup.ts")> =>
  import("../content/backup.ts");

async function describeTable(
  { env }: AppContext,
  table: BackupTable,
): Promise<{ columns: string[]; key: string[] }> {
  const { results } = await env.DB.prepare(`PRAGMA table_info(${table})`).all<{
    name: string;
    pk: number;
  }>();
  const key = results.filter(({ pk }) => pk > 0).toSorted((first, second) => first.pk - second.pk);
  return { columns: results.map(({ name }) => name), key: key.map(({ name }) => name) };
}

/** Pages by primary key, so rows that arrive during a backup push no other row out of it. */
export async function getBackupPage(
  c: AppContext,
  { table, cursor = null }: Input<"backupPage">,
): Promise<BackupPage> {
  if (table === "content_edits") return (await loadContent()).backUpEdits(c, cursor);
  const { key } = await describeTable(c, table);
  const after =
    cursor === null ? [] : parseJson(z.array(backupCell).length(key.length), cursor).value;
  if (!after)
    throw new HTTPException(422, { message: "The cursor is not one that this table gave." });
  // A backup holds documents only as revisions, so first record any seed or plain KV edit as one.
  if (table === "revisions" && cursor === null)
    await Promise.all(DOCUMENT_NAMES.map((name) => reconcile(c, name)));
  if ((table === "consent_records" || table === "daily_counts") && cursor === null)
    await flushCounters(c);
  const condition =
    after.length > 0 ? `WHERE (${key.join()}) > (${key.map(() => "?").join()})` : "";
  const { results: rows } = await c.env.DB.prepare(
    `SELECT * FROM ${table} ${condition} ORDER BY ${key.join()} LIMIT ?`,
  )
    .bind(...after, pageSize(table))
    .all<BackupRow>();
  const last = rows[pageSize(table) - 1];
  if (table === "uploads" && last) rows[0] = await (await loadContent()).addBytes(c, last);
  return { rows, cursor: last ? JSON.stringify(key.map((column) => last[column])) : null };
}

export async function beginRestore(
  c: AppContext,
  { replace }: Input<"beginRestore">,
): Promise<object> {
  const { DB } = c.env;
  await flushCounters(c);
  const held = await DB.prepare(
    `SELECT EXISTS (SELECT 1 FROM submissions) OR EXISTS (SELECT 1 FROM consent_records) OR EXISTS (SELECT 1 FROM event_counts)
       OR EXISTS (SELECT 1 FROM orders) OR EXISTS (SELECT 1 FROM refunds)
       OR EXISTS (SELECT 1 FROM opt_outs) OR EXISTS (SELECT 1 FROM content_revisions WHERE source = 'console')
       OR EXISTS (SELECT 1 FROM daily_counts WHERE counts -> 'pages' IS NOT NULL)
       OR EXISTS (SELECT 1 FROM revisions WHERE source = 'operator' OR revision > 1) AS held`,
  ).first<number>("held");
  if (held && !replace)
    throw new HTTPException(409, {
      message:
        "This storage already holds leads, records or history, which a restore would replace.",
    });
  const hold = DB.prepare("INSERT OR REPLACE INTO restoring SELECT value, ? FROM json_each(?)");
  await DB.batch([
    hold.bind(c.var.now + LONGEST_RESTORE, JSON.stringify(DOCUMENT_NAMES)),
    ...[...BACKUP_TABLES, "released_counts"].map((table) => DB.prepare(`DELETE FROM ${table}`)),
    await (await loadContent()).prepareReverts(c),
  ]);
  return {};
}

export async function restoreRows(
  c: AppContext,
  { table, rows: given }: Input<"restoreRows">,
): Promise<object> {
  const storeBytes = async (row: BackupRow): Promise<BackupRow> =>
    (await loadContent()).storeBytes(c, row);
  const rows = table === "uploads" ? await Promise.all(given.map(storeBytes)) : given;
  const { columns: known } = await describeTable(c, table);
  const columns = Object.keys(rows[0] ?? {});
  const unknown = columns.find((column) => !known.includes(column));
  if (unknown !== undefined)
    throw new HTTPException(422, {
      message: `${table} has no column "${unknown}". The backup may be from a newer release.`,
    });

  const { DB } = c.env;
  const into = `INSERT OR REPLACE INTO ${table} (${columns.join()})`;
  const values = rows.map((row) => columns.map((column) => row[column] ?? null));
  const json = JSON.stringify(values);
  // One statement for all rows, as a request may make only 50 on the free plan.
  const fromJson = `${into} SELECT ${columns.map((_, at) => `value ->> ${at}`).join()} FROM json_each(?)`;
  const fromValues = `${into} VALUES (${columns.map(() => "?").join()})`;
  try {
    await DB.batch(
      values.length > 1 && new Blob([json]).size <= MAX_JSON_BYTES
        ? [DB.prepare(fromJson).bind(json)]
        : values.map((row) => DB.prepare(fromValues).bind(...row)),
    );
  } catch (error) {
    if (columns.length > 0 && !String(error).includes("constraint failed")) throw error;
    throw new HTTPException(422, {
      message: `A row of ${table} lacks a value. The backup may be damaged.`,
    });
  }
  return {};
}

export async function finishRestore(
  c: AppContext,
  { name }: Input<"finishRestore">,
): Promise<{ publication: Publication }> {
  const revisions = new Revisions(c.env.DB);
  const restored = await revisions.latest(name);
  if (restored) await revisions.markPublished(name, restored.revision, null);
  const publication = await publishNewest(c, name);
  await c.env.DB.prepare("DELETE FROM restoring WHERE name = ?").bind(name).run();
  if (!restored || publication === "published") return { publication };

  // KV did not take the restored text, and its old value would later count as a newer edit. So record
  // that value first, and the backup's text again after it.
  const newest = await reconcile(c, name);
  if (newest && newest.hash !== restored.hash) {
    await revisions.add(
      {
        name,
        revision: newest.revision + 1,
        source: "operator",
        author: c.var.operator,
        note: "Restored from a backup",
        createdAt: c.var.now,
        publishedAt: null,
      },
      await revisions.text(name, restored.revision),
    );
  }
  return { publication: await publish(c, name) };
}
