import { SCHEMAS } from "../fields/places.ts";
import { describeSchema } from "../fields/schema.ts";
import { startVariant, type Choices } from "../fields/starters.ts";

export const PAGE_SCHEMA = SCHEMAS.page;

/** By `type`, in the order of the schema. */
export const SECTION_TYPES = describeSchema(PAGE_SCHEMA).fields["sections"]?.entry?.variants ?? {};

export function startSection(type: string, library: Choices | undefined): object {
  const field = SECTION_TYPES[type];
  return field ? startVariant(type, field, library) : { type };
}
