import { createInterface } from "node:readline/promises";
import type { SaveResult } from "#domain/operator/api.ts";
import { NO_VALUE } from "#domain/pricing/placeholders.ts";
import { UserError } from "../user-error.ts";
import { print } from "./output.ts";

export function emptiedQuoteLines({ emptiedQuotes = [] }: SaveResult): string[] {
  if (emptiedQuotes.length === 0) return [];
  const groups = Map.groupBy(emptiedQuotes, ({ message }) => message);
  return [
    `Content quotes what this takes away. Visitors see "${NO_VALUE}" there until it is edited:`,
    ...Array.from(groups, ([message, places]) => [
      `  ${message}`,
      ...new Set(places.map(({ file }) => `    ${file}`)),
    ]).flat(),
  ];
}

/** Names what a dry run found, and at a terminal asks before going on. A script goes on. */
export async function confirmEmptiedQuotes(trial: SaveResult): Promise<void> {
  const lines = emptiedQuoteLines(trial);
  print(lines);
  if (lines.length === 0 || !process.stdin.isTTY || !process.stdout.isTTY) return;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("Save all the same? [y/N] ").catch(() => "");
  terminal.close();
  if (!/^y/i.test(answer)) throw new UserError("Nothing was saved.");
}
