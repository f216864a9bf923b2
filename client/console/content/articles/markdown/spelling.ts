import { diffArrays } from "diff";

/** Words, runs of white space, and single signs. */
const PIECES = /[\p{L}\p{N}]+|\s+|./gsu;
/** Comparing takes time with the square of this. */
const MAX_DIFFERENCES = 2000;

/** Puts `text` in place of the pieces from `start` up to `end`. */
interface Replacement {
  start: number;
  end: number;
  text: string;
}

const split = (text: string): string[] => text.match(PIECES) ?? [];

function listReplacements(before: string[], after: string): Replacement[] | undefined {
  const changes = diffArrays(before, split(after), { maxEditLength: MAX_DIFFERENCES });
  const replacements: Replacement[] = [];
  let at = 0;
  for (const { added, removed, value } of changes ?? []) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const text = added ? value.join("") : "";
    const last = replacements.at(-1);
    if (last?.end === start) Object.assign(last, { end: at, text: last.text + text });
    else replacements.push({ start, end: at, text });
  }
  return changes && replacements;
}

/**
 * `plain` and `source` are two spellings of one block. This gives a function that takes an edited
 * `plain`, and makes the same edit in `source`. Its result may read differently, and must be checked.
 */
export function keepSpelling(plain: string, source: string): (edited: string) => string {
  const pieces = split(plain);
  const spelling = listReplacements(pieces, source);
  return (edited) => {
    const edits = listReplacements(pieces, edited);
    if (!spelling || !edits) return edited;
    const untouched = spelling.filter(
      (one) => !edits.some(({ start, end }) => start < one.end && one.start < end),
    );
    const replacements = [...untouched, ...edits].toSorted(
      (a, b) => a.start - b.start || a.end - b.end,
    );
    const kept = (from = 0, to?: number): string => pieces.slice(from, to).join("");
    const parts = replacements.map(
      ({ start, text }, at) => kept(replacements[at - 1]?.end, start) + text,
    );
    return parts.join("") + kept(replacements.at(-1)?.end);
  };
}
