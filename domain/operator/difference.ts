export interface Change {
  /** Such as `campaigns[black-friday].discount`. */
  path: string;
  /** As JSON. Absent for what was added. */
  before?: string | undefined;
  /** Absent for what was removed. */
  after?: string | undefined;
}

export interface Difference {
  /** The first few hundred. */
  changes: Change[];
  total: number;
}

const MAX_CHANGES = 200;
const MAX_SHOWN_LENGTH = 400;
/** The fields by which a list's entry is recognised after an edit. */
export const NAMING_FIELDS = ["id", "from", "code", "name"];

/** What differs between two JSON texts, by meaning: spacing and the order of fields do not count. */
export function diffDocuments(beforeText: string, afterText: string): Difference {
  const difference: Difference = { changes: [], total: 0 };
  const note = (path: string, before: unknown, after: unknown): void => {
    if (difference.total++ < MAX_CHANGES)
      difference.changes.push({
        path: path || "(document)",
        before: shown(before),
        after: shown(after),
      });
  };

  const compare = (before: unknown, after: unknown, path: string): void => {
    if (before === after) return;
    const isList = Array.isArray(before);
    const [old, current] = [partsOf(before), partsOf(after)];
    if (!old || !current || isList !== Array.isArray(after)) {
      if (JSON.stringify(before) !== JSON.stringify(after)) note(path, before, after);
      return;
    }
    for (const name of new Set([...old.keys(), ...current.keys()])) {
      compare(
        old.get(name),
        current.get(name),
        isList ? `${path}[${name}]` : `${path}${path && "."}${name}`,
      );
    }
    const orderOf = (one: Map<string, unknown>, other: Map<string, unknown>): string[] =>
      [...one.keys()].filter((name) => other.has(name));
    if (isList && orderOf(old, current).join() !== orderOf(current, old).join())
      note(`${path} (order)`, orderOf(old, current), orderOf(current, old));
  };
  compare(parsed(beforeText), parsed(afterText), "");
  return difference;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, "") || "{}");
  } catch {
    return text;
  }
}

/** An object's fields or a list's entries by name. Undefined for what is compared whole. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const entries = new Map<string, unknown>();
  for (const entry of value) {
    const name: unknown =
      typeof entry === "object"
        ? NAMING_FIELDS.map((field) => entry?.[field]).find(Boolean)
        : entry;
    if (typeof name !== "string") return undefined;
    entries.set(entries.has(name) ? `${name} #${entries.size + 1}` : name, entry);
  }
  return entries;
}

function shown(value: unknown): string | undefined {
  const text: string | undefined = JSON.stringify(value);
  return text && text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}
