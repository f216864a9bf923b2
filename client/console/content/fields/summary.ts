import { fillPlaceholders, type Placeholders } from "#domain/text/placeholders.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { isObject, valueAt } from "../../documents/json.ts";
import { chooseVariant, isText, type FieldSchema } from "./schema.ts";

/** A text as a reader sees it: without Markdown's marks, and with its placeholders filled. */
export const toPlainText = (text: string, placeholders: Placeholders = {}): string =>
  fillPlaceholders(text, placeholders)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replaceAll("*", "")
    .trim();

/** The words that tell an entry from its neighbours: its title, or else its first text. */
export function summarise(given: FieldSchema, value: unknown): string {
  const field = chooseVariant(given, value);
  if (!isObject(value)) return typeof value === "string" && isText(field) ? value : "";
  if (isText(field)) return summarise(field, value[SOURCE_LANGUAGE]);
  const texts = ["title", ...Object.keys(field.fields)].map((key) => {
    const inner = field.fields[key];
    return inner && !inner.isRare ? summarise(inner, valueAt(value, [key])) : "";
  });
  return texts.find(Boolean) ?? "";
}
