import { listAt, textAt } from "../../documents/json.ts";
import { SCHEMAS } from "../fields/places.ts";
import { describeSchema, type FieldSchema } from "../fields/schema.ts";
import { hasStartText, startVariant, type Choices } from "../fields/starters.ts";
import { readYaml } from "../yaml/edit.ts";

export const PAGE_SCHEMA = SCHEMAS.page;

/** By `type`, in the order of the schema. */
export const SECTION_TYPES = describeSchema(PAGE_SCHEMA).fields["sections"]?.entry?.variants ?? {};

export function findType(section: unknown): FieldSchema | undefined {
  const type = textAt(section, ["type"]);
  return Object.hasOwn(SECTION_TYPES, type) ? SECTION_TYPES[type] : undefined;
}

export function startSection(type: string, library: Choices | undefined): object {
  const field = SECTION_TYPES[type];
  return field ? startVariant(type, field, library) : { type };
}

/** How many sections of a page still hold the words that they started with. */
export function countUnwritten(text: string): number {
  return listAt(readYaml(text), ["sections"]).filter((section) => {
    const field = findType(section);
    return field && hasStartText(field, section);
  }).length;
}
