import type { ContentLibrary } from "#domain/operator/content-api.ts";
import { isoDay } from "#domain/time.ts";
import { isObject } from "../../documents/json.ts";
import { chooseVariant, isText, type FieldSchema } from "./schema.ts";

export type Choices = Pick<ContentLibrary, "pictures" | "charts"> &
  Partial<Pick<ContentLibrary, "forms">>;

/** The words that stand in a new field until the editor types over them. */
export const startText = ({ title, example }: FieldSchema): string =>
  typeof example === "string" ? example : `Your ${title.toLowerCase()}`;

/** A value that compiles, unless it needs a drawing or a chart and the site has none. */
export function startValue(field: FieldSchema, library: Choices | undefined): unknown {
  if (field.example !== undefined) return field.example;
  if (field.entry) {
    const entry = startValue(field.entry, library);
    return Array.from({ length: Math.max(field.min, 1) }, () => entry);
  }
  const [type, variant] = Object.entries(field.variants)[0] ?? [];
  if (type && variant) return startVariant(type, variant, library);
  if (field.kind === "group") return startFields(field, library);
  if (isText(field)) return startText(field).slice(0, field.max);
  const byKind: Record<string, unknown> = {
    name: "name",
    number: 1,
    switch: false,
    choice: field.choices[0]?.[0],
    link: "/",
    icon: "sparkles",
    picture: Object.keys(library?.pictures ?? {})[0],
    chart: library?.charts[0]?.id,
    form: chooseForm(library),
    date: isoDay(Date.now()),
  };
  return byKind[field.kind] ?? "";
}

/** The contact form is built in, and so there is one even on a site without forms. */
function chooseForm(library: Choices | undefined): string {
  const names = library?.forms?.map(({ name }) => name) ?? [];
  return names.includes("contact") ? "contact" : (names[0] ?? "contact");
}

export function startVariant(type: string, field: FieldSchema, library?: Choices): object {
  return { type, ...startFields(field, library) };
}

function startFields({ fields }: FieldSchema, library: Choices | undefined): object {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([, field]) => field.isRequired || field.example !== undefined)
      .map(([key, field]) => [key, startValue(field, library)]),
  );
}

/** Whether a text still has the words that it started with. */
export function hasStartText(field: FieldSchema, value: unknown): boolean {
  const { entry, fields } = chooseVariant(field, value);
  if (Array.isArray(value)) return value.some((one) => entry && hasStartText(entry, one));
  if (!isObject(value)) return value === startText(field) && field.example === undefined;
  return Object.entries(fields).some(([key, inner]) => hasStartText(inner, value[key]));
}
