import type { Path } from "#domain/problems.ts";
import type { Labelled } from "../../components/inputs.tsx";
import type { FieldSchema } from "./schema.ts";

/** What `SchemaForm` hands the control of one field. */
export interface ControlProps {
  labelled: Labelled & { id: string };
  field: FieldSchema;
  value: unknown;
  /** Undefined clears the field. With a path, it changes that part of the value. */
  onChange: (value: unknown, within?: Path) => void;
}

/** A hand-written file may have a number where a text belongs. */
export const toText = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "");
