import { Command } from "commander";
import { DOCUMENT_NAMES } from "#domain/config/documents.ts";
import { errorMessage } from "#domain/errors.ts";
import { EDGE_DELAY_NOTE, type BackupTable } from "#domain/operator/api.ts";
import { OperatorError, type OperatorClient } from "#domain/operator/client.ts";
import { splitIntoBatches } from "../batches.ts";
import { UserError } from "../user-error.ts";
import { describeTables, readBackup, type Tables } from "./backup-file.ts";
import type { Connect } from "./connection.ts";
import { indented, print, printNote, utcMinute } from "./output.ts";

/** Well within the 2 MB that D1 takes in one statement. */
const BATCH_BYTES = 1_000_000;
/** The texts come first, so that the Worker never finds a revision without its text. */
const HISTORY: BackupTable[] = ["revision_chunks", "revisions"];

interface Flags {
  replace?: boolean;
  dryRun?: boolean;
}

export function restoreCommand(site: Connect): Command {
  return new Command("restore")
    .description("put a backup's configuration and data in place of the site's")
    .argument("<file>", "a file that backup wrote")
    .option("--replace", "go ahead although the site holds leads, records or history")
    .option("--dry-run", "check the file, and change nothing")
    .action((file: string, flags: Flags) => restore(site(), file, flags));
}

async function restore(client: OperatorClient, file: string, flags: Flags): Promise<void> {
  const { createdAt, tables } = await readBackup(file);
  print(`The backup of ${utcMinute(createdAt)} holds:`, indented(describeTables(tables)));
  if (flags.dryRun) return print("Dry run: the file is whole, and nothing was restored.");

  const { release } = await client.status();
  await client.beginRestore(flags.replace ?? false).catch((error) => {
    if (!(error instanceof OperatorError && error.status === 409)) throw error;
    throw new UserError(`${error.message} Back it up, then pass --replace.`);
  });
  await send(client, tables).catch((error) => {
    throw new UserError(
      `The restore stopped part-way: ${errorMessage(error)}\nRun it again with --replace to finish it.`,
    );
  });
  if (release) await restoreEdits(client);
  print(`Restored ${file}. ${EDGE_DELAY_NOTE}`);
  if (release) return;
  const hasEdits = Boolean(tables.get("content_edits")?.length);
  print(
    "The site has no content yet. Publish it with: content publish",
    hasEdits ? "Then restore again with --replace, which brings back the console's edits." : [],
  );
}

async function restoreEdits(client: OperatorClient): Promise<void> {
  const { drafts, remaining } = await client.call("restoreEdits", {});
  for (const file of drafts)
    printNote(`The backup's edit of ${file} does not fit the site's content, and is a draft.`);
  if (remaining > 0) await restoreEdits(client);
}

async function send(client: OperatorClient, tables: Tables): Promise<void> {
  const sendTable = async (table: BackupTable): Promise<void> => {
    for (const rows of splitIntoBatches(tables.get(table) ?? [], BATCH_BYTES))
      await client.restoreRows(table, rows);
  };
  // The counters hold their batches back until the documents are finished, so those come last.
  for (const table of new Set([...HISTORY, ...tables.keys()])) await sendTable(table);
  for (const name of DOCUMENT_NAMES) {
    const { publication } = await client.finishRestore(name);
    if (publication === "pending")
      printNote(`config:${name} is pending: KV has not taken it yet, and the site keeps trying.`);
  }
}
