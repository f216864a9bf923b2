import { READERS, type Answer, type FieldError } from "./answers.ts";
import {
  extensionName,
  findEmails,
  maxLength,
  type FormDefinition,
  type FormField,
  type FormValues,
} from "./definitions.ts";

export type FieldErrors = Partial<Record<string, FieldError>>;

const MISSING: Partial<Record<FormField["type"], FieldError>> = {
  checkbox: "tick",
  checkboxes: "choice",
  radios: "choice",
};

function readAnswer(field: FormField, typed: string, now: number): Answer | undefined {
  const text = typed
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .normalize()
    .trim();
  if (!text) return field.required ? { error: MISSING[field.type] ?? "required" } : undefined;
  if (text.length > (maxLength(field) ?? Infinity)) return { error: "tooLong" };
  return READERS[field.type](text, field, now);
}

/** The values as they are stored, or else every field's error. */
export function validateForm(
  { fields }: FormDefinition,
  typed: FormValues,
  now: number,
): { values: FormValues } | { errors: FieldErrors } {
  const [values, extensions, errors]: [FormValues, FormValues, FieldErrors] = [{}, {}, {}];
  for (const field of fields) {
    const answer = readAnswer(field, typed[field.name] ?? "", now);
    if (answer && "error" in answer) errors[field.name] = answer.error;
    else if (answer) {
      values[field.name] = answer.value;
      if (answer.extension) extensions[extensionName(field.name)] = answer.extension;
    }
  }
  const { sender } = findEmails(fields, values);
  for (const { name, type, otherPerson } of fields)
    if (sender && otherPerson && type === "email" && values[name] === sender)
      errors[name] = "ownEmail";
  return Object.keys(errors).length > 0 ? { errors } : { values: { ...values, ...extensions } };
}

/** A submission that was not stored, with all that the visitor typed. */
export interface FormAttempt {
  form: string;
  /** Stays the same through corrections and retries, so that they store one row. */
  nonce: string;
  typed: FormValues;
  errors: FieldErrors;
  /** What went wrong apart from the fields. Each is a key under `form.error`. */
  problem?: "tooMany" | "notSaved" | "link" | "empty" | "tooLarge" | undefined;
}
