import { isIn, MEDIA_FOLDER, type Documents } from "../content/compiler/documents.ts";
import { mediaFileSchema } from "../content/media-file.ts";
import { parseJson } from "../text/json.ts";
import { mergeTexts } from "../text/merge.ts";
import { toKey, type Edit, type Ledger } from "./ledger.ts";

/** Null stands for no file. */
type Text = string | null;
type ReadText = (key: string | null) => Promise<Text>;

export interface Conflict {
  file: string;
  git: Text;
  console: Text;
}

export interface MergedCheckout {
  /** The files in which the console's edits still differ from the checkout. */
  texts: Map<string, Text>;
  edits: Ledger["edits"];
  conflicts: Conflict[];
}

/** Merges the console's edits with a checkout. `settle` names the side that wins a file outright. */
export async function mergeCheckout(
  checkout: Documents,
  edits: Ledger["edits"],
  readText: ReadText,
  settle: (file: string) => "git" | "console" | undefined,
): Promise<MergedCheckout> {
  const merged: MergedCheckout = { texts: new Map(), edits: {}, conflicts: [] };
  for (const [file, edit] of Object.entries(edits)) {
    const git = checkout.get(file) ?? null;
    if (settle(file) === "git" || toKey(git) === edit.live) continue;
    const live = await readText(edit.live);
    const text = settle(file) ? live : await mergeFile(file, git, live, edit, readText);
    if (text === undefined) merged.conflicts.push({ file, git, console: live });
    if (text === undefined || text === git) continue;
    merged.texts.set(file, text);
    merged.edits[file] = { ...edit, git: toKey(git), live: toKey(text) };
  }
  return merged;
}

async function mergeFile(
  file: string,
  git: Text,
  live: Text,
  edit: Edit,
  readText: ReadText,
): Promise<Text | undefined> {
  if ([edit.git, ...edit.passed].includes(toKey(git))) return live;
  const base = await readText(edit.git);
  const passed = await Promise.all(edit.passed.map(readText));
  if (isIn(MEDIA_FOLDER, file)) {
    // A checkout describes the same bytes with other smaller copies than the console does.
    const isSame = (text: Text): boolean => hashBytes(text) === hashBytes(git);
    if (isSame(live)) return git;
    return [base, ...passed].some(isSame) ? live : mergeTexts(base, git, live);
  }
  // The checkout may have pulled one of the console's texts and gone on from there.
  const pulled = [...passed, live].filter((text) => mergeTexts(base, git, text) === git);
  const [closest = base] = [base, ...pulled].toSorted(
    (one, other) => countDifferences(one, git) - countDifferences(other, git),
  );
  return mergeTexts(closest, git, live);
}

function hashBytes(text: Text): string | undefined {
  return parseJson(mediaFileSchema, text ?? "").value?.hash;
}

function countDifferences(one: Text, other: Text): number {
  return new Set(one?.split("\n")).symmetricDifference(new Set(other?.split("\n"))).size;
}
