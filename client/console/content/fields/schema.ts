import * as z from "zod";
import type { ContentFields } from "#domain/content/fields.ts";
import { hintsSchema, type Hints } from "#domain/content/section-fields.ts";
import type { Path } from "#domain/problems.ts";
import { isObject, valueAt } from "../../documents/json.ts";
import { fieldLabel, type Option } from "../../text/labels.ts";

const control = <Value>(name: keyof ContentFields): z.ZodType<Value> =>
  z.custom<Value>().meta({ control: name });

/** The compiler's kinds of field, as far as a form needs them: by name. The Worker checks values. */
export const FORM_FIELDS: ContentFields = {
  line: control("line"),
  markdown: control("markdown"),
  link: control("link"),
  icon: control("icon"),
  picture: control("picture"),
  chart: control("chart"),
  date: control("date"),
};

/** A field as an editor writes it, before the compiler has transformed it. */
export interface FieldSchema extends Hints {
  /** Its `control`, or else text, name, number, switch, choice, choices, list, group, variants or source. */
  kind: string;
  title: string;
  help: string | undefined;
  isRequired: boolean;
  /** What the site assumes without a value. */
  fallback: unknown;
  /** For a text in characters, and for a list in entries. */
  min: number;
  max: number;
  choices: Option[];
  /** A group's, in the order of the schema. */
  fields: Record<string, FieldSchema>;
  /** A list's. */
  entry: FieldSchema | undefined;
  /** The groups that it can be, by their `type`. */
  variants: Record<string, FieldSchema>;
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

const described = new WeakMap<z.ZodType, FieldSchema>();

export function describeSchema(schema: z.ZodType): FieldSchema {
  const field =
    described.get(schema) ??
    describe(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), "", true);
  described.set(schema, field);
  return field;
}

function describe(given: unknown, name: string, isRequired: boolean): FieldSchema {
  const outer: JsonSchema = isObject(given) ? given : {};
  // "One or a list of them" is edited as a list.
  const json = { ...outer.anyOf?.find(({ type }) => type === "array"), ...outer };
  const hints = hintsSchema.parse(json);
  const title = json.title ?? fieldLabel(name);
  const noun = hints.noun ?? title.toLowerCase().replace(/ies$/, "y").replace(/s$/, "");
  const nameOption = (key: string): string => hints.options?.[key] ?? fieldLabel(key);

  // A record whose keys are an enum is a group of like fields.
  const keys = typeof json.propertyNames === "object" ? json.propertyNames.enum : undefined;
  const properties = keys
    ? keys.map((key) => [String(key), json.additionalProperties] as const)
    : Object.entries(json.properties ?? {}).filter(
        ([, one]) => !isObject(one) || !("const" in one),
      );
  const fields = properties.map(([key, one]) => {
    const field = describe(one, key, json.required?.includes(key) ?? false);
    return [key, keys ? { ...field, title: nameOption(key) } : field] as const;
  });
  const variants = (json.oneOf ?? []).flatMap((one) => {
    const type = valueAt(one, ["properties", "type", "const"]);
    return typeof type === "string" ? [[type, describe(one, type, true)] as const] : [];
  });
  return {
    ...hints,
    kind: hints.control ?? (variants.length > 0 ? "variants" : findKind(json, Boolean(keys))),
    title,
    noun,
    help: json.description,
    isRequired,
    fallback: json.default,
    min: json.minItems ?? 0,
    max: json.maxItems ?? json.maxLength ?? Infinity,
    choices: (json.enum ?? []).map((value) => [String(value), nameOption(String(value))]),
    fields: Object.fromEntries(fields),
    entry: json.type === "array" ? describe(json.items, noun, true) : undefined,
    variants: Object.fromEntries(variants),
  };
}

function findKind(json: JsonSchema, hasKeys: boolean): string {
  const { type, enum: values, pattern, properties, items } = json;
  if (type === "string") return values ? "choice" : pattern ? "name" : "text";
  if (type === "number" || type === "integer") return "number";
  if (type === "boolean") return "switch";
  if (type === "array") return valueAt(items, ["enum"]) ? "choices" : "list";
  return properties || hasKeys ? "group" : "source";
}

export const isText = ({ kind }: FieldSchema): boolean =>
  /^(text|line|markdown|localised(-line)?|form-choice)$/.test(kind);

export const isGroup = ({ kind }: FieldSchema): boolean => kind === "group" || kind === "variants";

/** The group that a value's `type` names, or else the field itself. */
export function chooseVariant(field: FieldSchema, value: unknown): FieldSchema {
  return findOwn(field.variants, valueAt(value, ["type"])) ?? field;
}

function findOwn(fields: Record<string, FieldSchema>, key: unknown): FieldSchema | undefined {
  return typeof key === "string" && Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** The field at each step of a path. It ends early where the path leaves the schema or enters a control. */
export function findTrail(field: FieldSchema, value: unknown, [key, ...rest]: Path): FieldSchema[] {
  const next = typeof key === "number" ? field.entry : findOwn(field.fields, key);
  if (key === undefined || !next) return [];
  const inner = valueAt(value, [key]);
  const chosen = chooseVariant(next, inner);
  return [chosen, ...findTrail(chosen, inner, rest)];
}

/** A copy with each group's fields in the schema's order, which tells where a new one is written. */
export function sortFields(given: FieldSchema | undefined, value: unknown): unknown {
  const field = given && chooseVariant(given, value);
  if (Array.isArray(value)) return value.map((entry) => sortFields(field?.entry, entry));
  if (!field || !isObject(value)) return value;
  const keys = new Set(["type", ...Object.keys(field.fields), ...Object.keys(value)]);
  return Object.fromEntries(
    [...keys]
      .filter((key) => Object.hasOwn(value, key))
      .map((key) => [key, sortFields(findOwn(field.fields, key), value[key])]),
  );
}
