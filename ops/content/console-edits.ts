import { isMedia, type Documents } from "#domain/content/compiler/documents.ts";
import type { Ledger } from "#domain/releases/ledger.ts";
import {
  mergeCheckout,
  type Conflict,
  type MergedCheckout,
} from "#domain/releases/merge-checkout.ts";
import { pluralise } from "#domain/text/pluralise.ts";
import type { SiteStore } from "../storage/store.ts";
import { UserError } from "../user-error.ts";
import { readSource } from "./live.ts";

/** The files in which one side wins outright. `true` stands for all. */
export interface Settlement {
  keepGit?: string[] | true | undefined;
  keepConsole?: string[] | true | undefined;
  /** The command that is running, such as `npm run deploy --`, for the advice on a conflict. */
  command?: string;
}

export const KEEP_GIT_OPTION = [
  "--keep-git [files...]",
  "drop the console's edits of these files, or of all",
] as const;
export const KEEP_CONSOLE_OPTION = [
  "--keep-console [files...]",
  "take the console's text of these files, or of all, over the checkout's",
] as const;

/** Merges the console's edits with the checkout, or stops with every conflict. */
export async function mergeEdits(
  store: SiteStore,
  documents: Documents,
  { edits }: Ledger,
  { keepGit = [], keepConsole = [], command = "npm run ops -- content publish" }: Settlement,
): Promise<MergedCheckout> {
  const stray = [keepGit, keepConsole].flat().find((file) => file !== true && !edits[file]);
  if (stray)
    throw new UserError(
      `The console has no edit of ${stray}. It has edited: ${Object.keys(edits).join(", ") || "nothing"}.`,
    );
  const has = (files: string[] | true, file: string): boolean =>
    files === true || files.includes(file);
  const merged = await mergeCheckout(
    documents,
    edits,
    async (key) => key && readSource(store, key),
    (file) => (has(keepGit, file) ? "git" : has(keepConsole, file) ? "console" : undefined),
  );
  if (merged.conflicts.length === 0) return merged;

  const files = merged.conflicts
    .map(({ file }) => (/^[\w./-]+$/.test(file) ? file : `"${file}"`))
    .join(" ");
  const lines = [
    `The checkout and the console have both changed the same part of ${pluralise(merged.conflicts.length, "file")}, so nothing was done.`,
    ...merged.conflicts.map(describeConflict),
    "To keep the checkout's text, after copying into it what you want of the console's:",
    `  ${command} --keep-git ${files}`,
    "To keep the console's:",
    `  ${command} --keep-console ${files}`,
  ];
  throw new UserError(lines.join("\n"));
}

/** Both texts, from the first line in which they differ to the last. */
function describeConflict({ file, ...sides }: Conflict): string {
  const [git = [], live = []] = [sides.git, sides.console].map((text) => text?.split("\n"));
  const countShared = (one: string[], other: string[]): number => {
    const at = one.findIndex((line, index) => line !== other[index]);
    return at < 0 ? one.length : at;
  };
  const start = countShared(git, live);
  const end = countShared(git.slice(start).toReversed(), live.slice(start).toReversed());
  const show = (name: string, lines: string[]): string => {
    if (lines.length === 0) return `  ${name} has removed it.`;
    if (isMedia(file)) return `  ${name} has a file of its own there.`;
    const own = lines.slice(start, lines.length - end);
    return [`  ${name} has, from line ${start + 1}:`, ...own.map((line) => `    | ${line}`)].join(
      "\n",
    );
  };
  return `\n${file}\n${show("The checkout", git)}\n${show("The console", live)}\n`;
}
