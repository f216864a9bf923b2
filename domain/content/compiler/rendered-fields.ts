import type { Path } from "../../problems.ts";
import type { Html } from "../fields.ts";
import type { RenderedMarkdown } from "./markdown.ts";

export type Notes = Pick<RenderedMarkdown, "warnings" | "references">;

/** A schema's transform can give nothing but its value, and that is stored. So these lie beside it. */
const NOTES = new WeakMap<object, Notes>();

export function withNotes<Value extends Html>(value: Value, notes: Notes): Value {
  NOTES.set(value, notes);
  return value;
}

/** Each field of a document that was rendered from Markdown. */
export function listNotes(value: unknown, path: Path = []): [Notes, Path][] {
  if (typeof value !== "object" || value === null) return [];
  const notes = NOTES.get(value);
  if (notes) return [[notes, path]];
  return Object.entries(value).flatMap(([key, item]) =>
    listNotes(item, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}
