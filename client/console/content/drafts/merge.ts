import { diff3Merge, diffIndices } from "node-diff3";

/** Lines that two sides changed in different ways. */
export interface Clash {
  one: string[];
  other: string[];
}

/** Makes the changes of a side that only rewrote lines on a side that added or removed others. */
function carryLines(base: string[], rewritten: string[], resized: string[]): string[] | undefined {
  if (rewritten.length !== base.length) return undefined;
  const changes = diffIndices(base, resized);
  const merged = [...resized];
  for (const [at, line] of rewritten.entries()) {
    if (line === base[at]) continue;
    const earlier = changes.filter(({ buffer1: [start] }) => start <= at);
    if (earlier.some(({ buffer1: [start, length] }) => at < start + length)) return undefined;
    const shift = earlier.reduce((sum, { buffer1, buffer2 }) => sum + buffer2[1] - buffer1[1], 0);
    merged[at + shift] = line;
  }
  return merged;
}

/**
 * Both sides' changes to `base`, as runs of merged lines and clashes. Neighbouring lines are
 * neighbouring fields of a form, so unlike in git, changing one each is no clash.
 */
export function splitMerge(base: string, one: string, other: string): (string[] | Clash)[] {
  const regions = diff3Merge(one.split("\n"), base.split("\n"), other.split("\n"));
  return regions.flatMap(({ ok = [], conflict }) => {
    if (!conflict) return [ok];
    const { a, o, b } = conflict;
    if (a.length !== o.length || b.length !== o.length)
      return [carryLines(o, a, b) ?? carryLines(o, b, a) ?? { one: a, other: b }];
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
