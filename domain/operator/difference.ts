/** A step on the way to a value: a field's name, or a list's entry by its name. */
export type Segment = string | { entry: string };

export interface Change {
  /** Such as `campaigns[black-friday].discount`. */
  path: string;
  /** The same place, for programs. Empty for the whole document. */
  segments: Segment[];
  /** Set when a list's entries changed places. `before` and `after` then list their names. */
  reordered?: true;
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

type Place = Pick<Change, "segments" | "reordered">;

const MAX_CHANGES = 200;
const MAX_SHOWN_LENGTH = 400;
/** The fields by which a list's entry is recognised after an edit. */
export const NAMING_FIELDS = ["id", "from", "code", "name"];

/** What differs between two JSON texts, by meaning: spacing and the order of fields do not count. */
export function diffDocuments(beforeText: string, afterText: string): Difference {
  const difference: Difference = { changes: [], total: 0 };
  const record = (place: Place, before: unknown, after: unknown): void => {
    if (difference.total++ >= MAX_CHANGES) return;
    const path = formatPlace(place);
    difference.changes.push({ path, ...place, before: abridge(before), after: abridge(after) });
  };

  const compare = (before: unknown, after: unknown, segments: Segment[]): void => {
    if (before === after) return;
    const isList = Array.isArray(before);
    const [old, current] = [listParts(before), listParts(after)];
    if (!old || !current || isList !== Array.isArray(after)) {
      if (JSON.stringify(before) !== JSON.stringify(after)) record({ segments }, before, after);
      return;
    }
    for (const name of new Set([...old.keys(), ...current.keys()])) {
      compare(old.get(name), current.get(name), [...segments, isList ? { entry: name } : name]);
    }
    const sharedNames = (one: Map<string, unknown>, other: Map<string, unknown>): string[] =>
      [...one.keys()].filter((name) => other.has(name));
    if (isList && sharedNames(old, current).join() !== sharedNames(current, old).join())
      record({ segments, reordered: true }, sharedNames(old, current), sharedNames(current, old));
  };
  compare(parseOrKeep(beforeText || "{}"), parseOrKeep(afterText || "{}"), []);
  return difference;
}

function formatPlace({ segments, reordered }: Place): string {
  const steps = segments.map((step, at) =>
    typeof step === "string" ? `${at ? "." : ""}${step}` : `[${step.entry}]`,
  );
  return steps.join("") + (reordered ? " (order)" : "") || "(document)";
}

/** The value of a JSON text, or else the text itself. */
export function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return text;
  }
}

/** An object's fields or a list's entries by name. Undefined for what is compared whole. */
function listParts(value: unknown): Map<string, unknown> | undefined {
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

function abridge(value: unknown): string | undefined {
  const text: string | undefined = JSON.stringify(value);
  return text && text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}
