import { isIn, isMedia, VARIANTS_FOLDER, type Documents } from "../content/compiler/documents.ts";
import { mediaFileSchema, type MediaFile } from "../content/media-file.ts";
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
    const base = await findBase(file, git, edit, readText);
    const merge = isMedia(file) ? mergeMedia : mergeTexts;
    const text = settle(file) ? live : merge(base, git, live);
    if (text === undefined) merged.conflicts.push({ file, git, console: live });
    if (text === undefined || text === git) continue;
    merged.texts.set(file, text);
    // Forget the texts that git has left behind, or a commit that reverts to one would look like a pull.
    const pulled = toKey(base) === edit.git ? -1 : edit.passed.indexOf(toKey(base));
    const passed = edit.passed.slice(pulled + 1).filter((key) => key !== edit.git);
    merged.edits[file] = { git: toKey(git), live: toKey(text), passed };
  }
  return merged;
}

/** The text that the checkout went on from: the one last published from git, or one that it has pulled. */
async function findBase(file: string, git: Text, edit: Edit, readText: ReadText): Promise<Text> {
  if ([edit.git, ...edit.passed].includes(toKey(git))) return git;
  const published = await readText(edit.git);
  const edited = await Promise.all([...edit.passed, edit.live].map(readText));
  if (isMedia(file)) return edited.find((text) => hasSameBytes(text, git)) ?? published;
  const pulled = edited.filter((text) => mergeTexts(published, git, text) === git);
  const [closest = published] = [published, ...pulled].toSorted(
    (one, other) => countDifferences(one, git) - countDifferences(other, git),
  );
  return closest;
}

/** A checkout makes its own smaller copies of the same bytes, and has no place for an alternative text. */
function mergeMedia(base: Text, git: Text, live: Text): Text | undefined {
  if (git === null || ![base, git].some((text) => hasSameBytes(text, live)))
    return hasSameBytes(base, git) ? live : mergeTexts(base, git, live);
  const alt = parseMedia(live)?.alt;
  return alt ? JSON.stringify({ ...JSON.parse(git), alt }) : git;
}

/** False unless both texts describe a media file. */
function hasSameBytes(one: Text, other: Text): boolean {
  const hash = parseMedia(one)?.hash;
  return hash !== undefined && hash === parseMedia(other)?.hash;
}

function parseMedia(text: Text): MediaFile | undefined {
  return parseJson(mediaFileSchema, text ?? "").value;
}

/** Whether a pull has anything to write for this merged text. */
export function isPullable(checkout: Documents, file: string, text: Text): boolean {
  return !isIn(VARIANTS_FOLDER, file) && !hasSameBytes(checkout.get(file) ?? null, text);
}

function countDifferences(one: Text, other: Text): number {
  return new Set(one?.split("\n")).symmetricDifference(new Set(other?.split("\n"))).size;
}
