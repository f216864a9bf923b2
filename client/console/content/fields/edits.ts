import type { Path } from "#domain/problems.ts";
import { withValue } from "../../documents/json.ts";
import { readYaml, setYaml } from "../yaml/edit.ts";
import { sortFields, type FieldSchema } from "./schema.ts";

/** A document's text, with the texts that Undo and Redo lead to. */
export interface Edits {
  text: string;
  past: string[];
  future: string[];
  /** The field that the last step typed into. */
  typingAt?: string | undefined;
}

export const startEdits = (text: string): Edits => ({ text, past: [], future: [] });

/**
 * Typing into one field is one step, and each keystroke edits the text from before that step.
 * Otherwise the quotes that "Hello " needs on the way to "Hello you" would stay.
 */
export function applyEdit(edits: Edits, field: FieldSchema, path: Path, value: unknown): Edits {
  const typingAt = typeof value === "object" ? undefined : JSON.stringify(path);
  const isSameStep = typingAt !== undefined && typingAt === edits.typingAt;
  const past = isSameStep ? edits.past : [...edits.past, edits.text];
  const base = past.at(-1) ?? edits.text;
  const text = setYaml(base, [], sortFields(field, withValue(readYaml(base), path, value)));
  if (text === edits.text) return edits;
  if (text === base) return { text, past: past.slice(0, -1), future: [] };
  return { text, past, future: [], typingAt };
}

export function undoEdit(edits: Edits): Edits {
  const text = edits.past.at(-1);
  if (text === undefined) return edits;
  return { text, past: edits.past.slice(0, -1), future: [edits.text, ...edits.future] };
}

export function redoEdit(edits: Edits): Edits {
  const [text, ...future] = edits.future;
  return text === undefined ? edits : { text, past: [...edits.past, edits.text], future };
}
