import { diff3Merge, diffIndices } from "node-diff3";

/** Lines that two sides changed in different ways. */
export interface Clash {
  one: string[];
  other: string[];
}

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

/**
 * Both sides' changes to `base`, as runs of merged lines and clashes. A line is a field of a form,
 * so unlike in git, a change to one is no clash with a change beside it, or with a move.
 */
export function splitMerge(base: string, one: string, other: string): (string[] | Clash)[] {
  const lines = [base.split("\n"), one.split("\n"), other.split("\n")] as const;
  const carried = carryEither(...lines);
  if (carried) return [carried];
  return diff3Merge(lines[1], lines[0], lines[2]).flatMap(({ ok = [], conflict }) => {
    if (!conflict) return [ok];
    const { a, o, b } = conflict;
    if (a.length !== o.length || b.length !== o.length)
      return [carryEither(o, a, b) ?? { one: a, other: b }];
    return o.map((line, at): string[] | Clash => {
      const [first, second] = [a.slice(at, at + 1), b.slice(at, at + 1)];
      if (a[at] === line) return second;
      return b[at] === line || a[at] === b[at] ? first : { one: first, other: second };
    });
  });
}

/** Undefined if there is a clash. A null base is no file. */
export function mergeDrafts(base: string | null, one: string, other: string): string | undefined {
  if (one === other || other === base) return one;
  if (base === null) return undefined;
  const parts = splitMerge(base, one, other);
  return parts.every((part) => Array.isArray(part)) ? parts.flat().join("\n") : undefined;
}
