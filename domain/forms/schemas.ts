import * as z from "zod";
import { COUNTRIES } from "../countries.ts";
import {
  FIELD_LIMITS,
  fieldNames,
  FORM_FIELDS,
  FORM_NAMES,
  MAX_LICENSES,
  type FieldName,
  type FormName,
  type FormValues,
} from "./definitions.ts";

/** Each is a key under `form.error` in the interface texts. */
const fieldError = z.enum(["required", "email", "phone", "website", "number", "choice", "tooLong"]);
export type FieldError = z.output<typeof fieldError>;
type FieldErrors = Partial<Record<FieldName, FieldError>>;

/** The value of a digit in any script. Unicode keeps each set of ten together, starting at zero. */
function digitValue(digit: string): string {
  let zero = digit.codePointAt(0) ?? 0;
  const own = zero;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((own - zero) % 10);
}

/** Undoes full-width forms, other scripts' digits and the invisible marks that come with pasting. */
function normaliseText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, digitValue)
    .trim();
}

const EMAIL =
  /^(?!\.)(?!.*\.[.@])[\p{L}\p{M}\p{N}.!#$%&'*+/=?^_`{|}~-]+@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

/** The one spelling under which an address is stored and looked up. */
export function normaliseEmail(typed: string): string {
  return normaliseText(typed)
    .replace(/^.*<([^<]+)>$/, "$1")
    .replace(/^mailto:/i, "")
    .replaceAll("’", "'")
    .split("@")
    .map((part) => part.trim())
    .join("@")
    .toLowerCase();
}

const oneLine = z.string().transform((text) => text.replace(/\s+/g, " "));
const email = z.string().transform(normaliseEmail).pipe(z.string().regex(EMAIL, "email"));

const FIELDS: Record<FieldName, z.ZodType<string, string>> = {
  name: oneLine,
  company: oneLine,
  comment: z.string(),
  email,
  contactEmail: email,
  phone: z
    .string()
    .transform((text) => normaliseText(text).replace(/[\s\p{Pd}−./()[\]]/gu, ""))
    .pipe(z.string().regex(/^\+*\d[+\d]*$/, "phone")),
  country: z
    .string()
    .toUpperCase()
    .refine((code) => COUNTRIES.includes(code), "choice"),
  licenseAmount: z
    .string()
    .transform((text) => normaliseText(text).replace(/(?<=\d)[\s,.'’](?=\d{3}(?!\d))/g, ""))
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_LICENSES,
      "number",
    )
    .transform((text) => String(Number(text))),
  website: z
    .string()
    .transform((text) => (/^https?:\/\//i.test(text) ? text : `https://${text}`))
    .refine(
      (text) => /^https?:\/\/[^\s/:@]+\.[^\s/@]+(\/\S*)?$/i.test(text) && URL.canParse(text),
      "website",
    ),
};

function buildSchema(form: FormName): z.ZodType<FormValues> {
  const fields = fieldNames(form).map((name) => {
    const bounded = z
      .string("required")
      .max(FIELD_LIMITS[name], name === "country" ? "choice" : "tooLong")
      .pipe(FIELDS[name]);
    return [name, FORM_FIELDS[form][name] === "optional" ? bounded.optional() : bounded];
  });
  return z.object(Object.fromEntries(fields));
}

const SCHEMAS = new Map(FORM_NAMES.map((form) => [form, buildSchema(form)]));

export type ValidatedForm = { values: FormValues } | { errors: FieldErrors };

export function validateForm(form: FormName, typed: FormValues): ValidatedForm {
  const filled = Object.entries(typed)
    .map(([name, text]) => [
      name,
      text
        .toWellFormed()
        .replace(/\r\n?/g, "\n")
        .replace(/(?![\n\t])\p{Cc}/gu, "")
        .normalize()
        .trim(),
    ])
    .filter(([, text]) => text !== "");
  const { data = {}, error } = SCHEMAS.get(form)?.safeParse(Object.fromEntries(filled)) ?? {};
  if (!error) return { values: data };
  return {
    errors: Object.fromEntries(
      error.issues.map(({ path, message }) => [path[0], fieldError.parse(message)]),
    ),
  };
}

/** A submission that was not stored, with all that the visitor typed. */
export interface FormAttempt {
  form: FormName;
  /** Stays the same through corrections and retries, so that they store one row. */
  nonce: string;
  typed: FormValues;
  errors: FieldErrors;
  /** What went wrong apart from the fields. Each is a key under `form.error`. */
  problem?: "tooMany" | "notSaved" | "link" | undefined;
}
