import * as z from "zod";
import { COUNTRIES } from "../countries.ts";
import { normaliseDigits, parseWholeNumber } from "../text/numbers.ts";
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
import { PHONE_ERRORS, readPhone } from "./phone.ts";

/** Each is a key under `form.error` in the interface texts. */
const fieldError = z.enum([
  "required",
  "email",
  "ownEmail",
  ...PHONE_ERRORS,
  "website",
  "number",
  "choice",
  "tooLong",
]);
export type FieldError = z.output<typeof fieldError>;
type FieldErrors = Partial<Record<FieldName, FieldError>>;

const EMAIL =
  /^(?!\.)(?!.*\.[.@])[\p{L}\p{M}\p{N}.!#$%&'*+/=?^_`{|}~-]+@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

/** The one spelling under which an address is stored and looked up. */
export function normaliseEmail(typed: string): string {
  return normaliseDigits(typed.normalize("NFKC"))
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
  phone: z.string().transform((text, context) => {
    const phone = readPhone(text);
    if ("number" in phone) return phone.number;
    context.addIssue(phone.error);
    return z.NEVER;
  }),
  country: z
    .string()
    .toUpperCase()
    .refine((code) => COUNTRIES.includes(code), "choice"),
  licenseAmount: z
    .string()
    .transform(parseWholeNumber)
    .pipe(z.number("number").min(1, "number").max(MAX_LICENSES, "number"))
    .transform(String),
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
  return z
    .object(Object.fromEntries(fields))
    .refine((values) => !values.contactEmail || values.contactEmail !== values.email, {
      path: ["contactEmail"],
      error: "ownEmail",
      // By default it would wait until every other field is right, and so cost a second round.
      when: ({ issues }) => issues.every(({ path }) => path?.[0] !== "contactEmail"),
    });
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
  if (!error) return { values: { ...data, ...(data.phone && readExtension(typed.phone)) } };
  return {
    errors: Object.fromEntries(
      error.issues.map(({ path, message }) => [path[0], fieldError.parse(message)]),
    ),
  };
}

/** An extension is stored beside its number, which holds only a plus and digits. */
function readExtension(typed = ""): Pick<FormValues, "phoneExtension"> {
  const phone = readPhone(typed);
  return "number" in phone && phone.extension ? { phoneExtension: phone.extension } : {};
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
