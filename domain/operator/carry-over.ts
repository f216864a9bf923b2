import { NAMING_FIELDS } from "./difference.ts";

type Parts = Map<string, unknown>;

const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Makes my edit of `base` again on their revision. What only one of us changed is kept. Where both
 * changed the same field, mine stands, and `onConflict` is told.
 */
export function carryOver(
  base: unknown,
  mine: unknown,
  theirs: unknown,
  onConflict?: () => void,
): unknown {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  const mergeParts = (index: (value: unknown) => Parts): [string, unknown][] => {
    const [was, own, other] = [index(base), index(mine), index(theirs)];
    return [...new Set([...other.keys(), ...own.keys()])]
      .map((name): [string, unknown] => [
        name,
        carryOver(was.get(name), own.get(name), other.get(name), onConflict),
      ])
      .filter(([, value]) => value !== undefined);
  };
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeParts(indexEntries).map(([, one]) => one);
  if (isObject(mine) && isObject(theirs)) return Object.fromEntries(mergeParts(indexFields));
  onConflict?.();
  return mine;
}

const indexFields = (value: unknown): Parts =>
  new Map(isObject(value) ? Object.entries(value) : []);

/** Keys entries by name, or else by their whole value, since their positions may have changed. */
function indexEntries(list: unknown): Parts {
  const entries: Parts = new Map();
  for (const entry of Array.isArray(list) ? list : []) {
    const fields = indexFields(entry);
    let name = JSON.stringify(
      NAMING_FIELDS.map((field) => fields.get(field)).find(Boolean) ?? entry,
    );
    while (entries.has(name)) name += "\n";
    entries.set(name, entry);
  }
  return entries;
}
