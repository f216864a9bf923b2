import { isObject } from "../../documents/json.ts";

/** The same for equal values, whatever the order of their fields. */
export const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_, one: unknown) =>
    isObject(one)
      ? Object.fromEntries(Object.entries(one).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : one,
  );

/** For each entry of a changed list, the index that it had: that of an equal entry, or else of the most similar one that is gone. */
export function findOrigins(
  before: readonly unknown[],
  after: readonly unknown[],
): (number | undefined)[] {
  const [old, next] = [before.map(fingerprint), after.map(fingerprint)];
  const free = new Set(old.keys());
  const take = (at: number | undefined): number | undefined =>
    at !== undefined && free.delete(at) ? at : undefined;
  // Without a change of length, an entry that stayed in place must not be taken for its twin.
  const isSameLength = old.length === next.length;
  const origins = next
    .map((one, at) => (isSameLength && old[at] === one ? take(at) : undefined))
    .map((found, at) => found ?? take([...free].find((index) => old[index] === next[at])));

  const pairs = origins.flatMap((found, at) =>
    found === undefined
      ? [...free].map((from) => ({ at, from, likeness: countShared(before[from], after[at]) }))
      : [],
  );
  for (const { at, from } of pairs.toSorted((one, other) => other.likeness - one.likeness))
    origins[at] ??= take(from);
  return origins;
}

function countShared(one: unknown, other: unknown): number {
  if (!isObject(one) || !isObject(other)) return 0;
  return Object.keys(one).filter((key) => fingerprint(one[key]) === fingerprint(other[key])).length;
}
