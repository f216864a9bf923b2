import { diff3Merge, diffIndices } from "node-diff3";
import { alignSections, removeTags } from "./sections.ts";

/** Lines that two sides changed in different ways. */
export interface Clash {
  one: string[];
  other: string[];
}

type Part = string[] | Clash;

const isOnce = (lines: string[], line: string): boolean =>
  lines.includes(line) && lines.indexOf(line) === lines.lastIndexOf(line);

/** Makes the changes of a side that only rewrote lines on a side that added, removed or moved others. */
function carryLines(base: string[], rewritten: string[], other: string[]): string[] | undefined {
  if (rewritten.length !== base.length) return undefined;
  const changes = diffIndices(base, other);
  const merged = [...other];
  for (const [at, line] of rewritten.entries()) {
    const old = base[at] ?? "";
    if (line === old) continue;
    // A line that stands elsewhere in the base was moved here, and not rewritten.
    if (base.includes(line)) return undefined;
    const earlier = changes.filter(({ buffer1: [start] }) => start <= at);
    const shift = earlier.reduce((sum, { buffer1, buffer2 }) => sum + buffer2[1] - buffer1[1], 0);
    if (isOnce(base, old) && isOnce(other, old)) merged[other.indexOf(old)] = line;
    else if (earlier.some(({ buffer1: [start, length] }) => at < start + length)) return undefined;
    else merged[at + shift] = line;
  }
  return merged;
}

function carryEither(base: string[], one: string[], other: string[]): string[] | undefined {
  return carryLines(base, one, other) ?? carryLines(base, other, one);
}

function mergeLine(base: string, one = base, other = base): Part {
  if (one === base) return [other];
  return other === base || other === one ? [one] : { one: [one], other: [other] };
}

const readField = (line: string): string => /^[\s-]*"?[\w.-]+"?:/.exec(line)?.[0] ?? "";

/** Pairs lines by their field's name, so that a field added beside a clash is no part of it. */
function mergeFields(base: string[], one: string[], other: string[]): Part[] | undefined {
  const fields = base.map(readField);
  const hasEach = (side: string[]): boolean =>
    fields.every((field) => field && isOnce(side.map(readField), field));
  const longer = one.length > other.length ? one : other;
  if (Math.min(one.length, other.length) !== base.length || ![base, one, other].every(hasEach))
    return undefined;
  return longer.map((line) => {
    const [was, ...sides] = [base, one, other].map((side) =>
      side.find((candidate) => readField(candidate) === readField(line)),
    );
    return was === undefined ? [line] : mergeLine(was, ...sides);
  });
}

function mergeLines([base = [], one = [], other = []]: string[][]): Part[] {
  const carried = carryEither(base, one, other);
  if (carried) return [carried];
  return diff3Merge(one, base, other).flatMap(({ ok = [], conflict }) => {
    if (!conflict) return [ok];
    const { a, o, b } = conflict;
    if (a.length === o.length && b.length === o.length)
      return o.map((line, at) => mergeLine(line, a[at], b[at]));
    const inRegion = carryEither(o, a, b);
    return inRegion ? [inRegion] : (mergeFields(o, a, b) ?? [{ one: a, other: b }]);
  });
}

/**
 * Both sides' changes to `base`, as runs of merged lines and clashes. A line is a field of a form,
 * so unlike in git, a change to one is no clash with a change beside it, or with a move.
 */
export function splitMerge(base: string, one: string, other: string): Part[] {
  return mergeLines(alignSections([base, one, other])).map((part) =>
    Array.isArray(part)
      ? removeTags(part)
      : { one: removeTags(part.one), other: removeTags(part.other) },
  );
}

/** Undefined if there is a clash. A null base is no file. */
export function mergeDrafts(base: string | null, one: string, other: string): string | undefined {
  if (one === other || other === base) return one;
  if (base === null) return undefined;
  const parts = splitMerge(base, one, other);
  return parts.every((part) => Array.isArray(part)) ? parts.flat().join("\n") : undefined;
}
