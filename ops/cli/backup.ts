import { Command } from "commander";
import { configKey, DOCUMENT_NAMES } from "#domain/config/documents.ts";
import { BACKUP_TABLES, type BackupRow, type BackupTable } from "#domain/operator/api.ts";
import type { OperatorClient } from "#domain/operator/client.ts";
import { backupText, describeTables, type Tables } from "./backup-file.ts";
import type { Connect } from "./connection.ts";
import { writePrivately } from "./files.ts";
import { indented, print, printNote } from "./output.ts";

export function backupCommand(site: Connect): Command {
  return new Command("backup")
    .description("write all configuration, its history and all D1 data to one file")
    .argument("[file]", "where to (default: backup-DATE-TIME.json)")
    .action((file: string | undefined) => backUp(site(), file));
}

async function backUp(client: OperatorClient, chosen: string | undefined): Promise<void> {
  const { now, documents } = await client.status();
  // A backup holds the history. Reading a document first records any edit made straight in KV there.
  for (const name of DOCUMENT_NAMES) {
    await client.document(name);
    const key = configKey(name);
    if (documents[key] === "last-good")
      printNote(`${key} is faulty or absent in KV, and is backed up as the history has it.`);
  }

  const tables: Tables = new Map();
  for (const table of BACKUP_TABLES) tables.set(table, await allRows(client, table));
  // Drop texts whose revision was saved during the backup. Restored, they would block that number.
  const revisionKey = ({ name, revision }: BackupRow): string => `${name} ${revision}`;
  const revisions = new Set(tables.get("revisions")?.map(revisionKey));
  const chunks = tables.get("revision_chunks") ?? [];
  tables.set(
    "revision_chunks",
    chunks.filter((chunk) => revisions.has(revisionKey(chunk))),
  );

  const createdAt = new Date(now).toISOString();
  const file = chosen ?? `backup-${createdAt.slice(0, 19).replace(/[T:]/g, "-")}.json`;
  writePrivately(file, backupText({ createdAt, tables }));
  print(indented(describeTables(tables)), `Wrote ${file}. It holds personal data: keep it safe.`);
}

async function allRows(client: OperatorClient, table: BackupTable): Promise<BackupRow[]> {
  const rows: BackupRow[] = [];
  let cursor: string | null = null;
  do {
    const page = await client.backupPage(table, cursor);
    rows.push(...page.rows);
    cursor = page.cursor;
  } while (cursor);
  return rows;
}
