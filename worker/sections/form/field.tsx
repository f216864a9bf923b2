import type { InputHTMLAttributes, ReactNode } from "react";
import {
  FIELD_LIMITS,
  FORM_FIELDS,
  MAX_LICENSES,
  type FieldName,
  type FormName,
} from "#domain/forms/definitions.ts";
import type { FieldError } from "#domain/forms/schemas.ts";
import { useRenderContext, type RenderContext } from "../../render/context.tsx";

const INPUTS: Partial<Record<FieldName, InputHTMLAttributes<unknown>>> = {
  name: { autoComplete: "name" },
  email: { type: "email", autoComplete: "email", dir: "ltr" },
  contactEmail: { type: "email", dir: "ltr" },
  phone: { type: "tel", autoComplete: "tel", dir: "ltr" },
  company: { autoComplete: "organization" },
  licenseAmount: { inputMode: "numeric" },
  website: { inputMode: "url", autoComplete: "url", dir: "ltr" },
};

/** The other person's details: a browser must not offer the visitor's own, and "Send another" clears them. */
const THEIRS = { autoComplete: "off", "data-theirs": "" };

/** Where a form is about two people, its labels say whose details it wants. */
const LABELS: Partial<Record<FormName, Partial<Record<FieldName, string>>>> = {
  invite: { email: "ownEmail" },
  referral: { name: "ownName", email: "ownEmail", company: "contactCompany" },
};

const labelKey = (form: FormName, name: FieldName): string => LABELS[form]?.[name] ?? name;

export function labelText({ t }: RenderContext, form: FormName, name: FieldName): string {
  const key = labelKey(form, name);
  return t(`form.field.${key}`);
}

export const fieldId = (form: FormName, name: FieldName): string => `${form}-${name}`;

export function errorText(
  { t, format }: RenderContext,
  name: FieldName,
  error: FieldError,
): string {
  return t(`form.error.${error}`, {
    max: format.number(error === "number" ? MAX_LICENSES : FIELD_LIMITS[name]),
  });
}

interface FieldProps {
  form: FormName;
  name: FieldName;
  value: string;
  error: FieldError | undefined;
}

export function Field({ form, name, value, error }: FieldProps): ReactNode {
  const context = useRenderContext();
  const { t, format } = context;
  const id = fieldId(form, name);
  const required = FORM_FIELDS[form][name] === "required";
  const isTheirs = labelKey(form, name).startsWith("contact");
  // No maxLength: a browser would cut a pasted text without a word.
  const control = {
    id,
    name,
    required,
    defaultValue: value,
    "aria-invalid": error && true,
    "aria-describedby": error && `${id}-error`,
  };
  return (
    <div className={`field field-${name}`}>
      <label htmlFor={id}>
        {labelText(context, form, name)}
        {!required && <small>{` (${t("form.optional")})`}</small>}
      </label>
      {name === "comment" && <textarea {...control} rows={4} />}
      {name === "country" && (
        <select {...control} autoComplete="country">
          <option value="">{t("form.choose")}</option>
          {format.countries().map(({ code, name: country }) => (
            <option key={code} value={code}>
              {country}
            </option>
          ))}
        </select>
      )}
      {INPUTS[name] && <input {...control} {...INPUTS[name]} {...(isTheirs && THEIRS)} />}
      {error && (
        <p className="field-error" id={`${id}-error`}>
          {errorText(context, name, error)}
        </p>
      )}
    </div>
  );
}
