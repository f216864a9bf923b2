export const FORM_NAMES = [
  "contact",
  "sales",
  "affiliate",
  "creators",
  "referral",
  "invite",
  "report",
  "unsubscribe",
] as const;
export type FormName = (typeof FORM_NAMES)[number];

/** The most characters that each field takes. */
export const FIELD_LIMITS = {
  name: 200,
  email: 254,
  contactEmail: 254,
  phone: 40,
  company: 200,
  country: 2,
  licenseAmount: 12,
  website: 500,
  comment: 5000,
} as const;
export type FieldName = keyof typeof FIELD_LIMITS;
/** `phoneExtension` has no field of its own: it is taken from the end of `phone`. */
export type FormValues = Partial<Record<FieldName | "phoneExtension", string>>;

export const MAX_LICENSES = 100_000;
export const MAX_FORM_BYTES = 128 * 1024;

/** People never see this field, so whoever fills it in is probably a program. */
export const HONEYPOT_FIELD = "reference";

/** The path at which a form was shown. It lets a lead in after that page has lost its form. */
export const SHOWN_AT_FIELD = "shownAt";

type Fields = Partial<Record<FieldName, "required" | "optional">>;
const APPLICATION: Fields = {
  name: "required",
  email: "required",
  website: "required",
  comment: "optional",
};

/** Each form's fields, in the order they are shown. */
export const FORM_FIELDS: Record<FormName, Fields> = {
  contact: { name: "required", email: "required", phone: "optional", comment: "required" },
  sales: {
    name: "required",
    email: "required",
    company: "required",
    phone: "optional",
    country: "required",
    licenseAmount: "required",
    comment: "optional",
  },
  affiliate: APPLICATION,
  creators: APPLICATION,
  referral: { name: "required", email: "required", company: "required", contactEmail: "required" },
  invite: { email: "required", contactEmail: "required" },
  report: { name: "required", email: "required", company: "optional" },
  unsubscribe: { email: "required" },
};

export function fieldNames(form: FormName): FieldName[] {
  return Object.keys(FORM_FIELDS[form]) as FieldName[];
}
