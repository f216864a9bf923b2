import { NAMING_FIELDS } from "#domain/operator/difference.ts";
import { isObject, textAt } from "./json.ts";

const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/**
 * Makes my edit of `base` again on their revision. What only one of us changed is kept, and where
 * both changed the same field, mine stands: the review then shows what it replaces.
 */
export function carryOver(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeParts(indexEntries(base), indexEntries(mine), indexEntries(theirs)).map(
      ([, one]) => one,
    );
  if (isObject(mine) && isObject(theirs))
    return Object.fromEntries(
      mergeParts(indexFields(base), indexFields(mine), indexFields(theirs)),
    );
  return mine;
}

type Parts = Map<string, unknown>;

function mergeParts(base: Parts, mine: Parts, theirs: Parts): [string, unknown][] {
  return [...new Set([...theirs.keys(), ...mine.keys()])]
    .map((name): [string, unknown] => [
      name,
      carryOver(base.get(name), mine.get(name), theirs.get(name)),
    ])
    .filter(([, value]) => value !== undefined);
}

const indexFields = (value: unknown): Parts =>
  new Map(isObject(value) ? Object.entries(value) : []);

/** Keys entries by name, or else by their whole value, since their positions may have changed. */
function indexEntries(list: unknown): Parts {
  const entries: Parts = new Map();
  for (const entry of Array.isArray(list) ? list : []) {
    let name =
      NAMING_FIELDS.map((field) => textAt(entry, [field])).find(Boolean) ?? JSON.stringify(entry);
    while (entries.has(name)) name += "\n";
    entries.set(name, entry);
  }
  return entries;
}
