import type { InputHTMLAttributes, ReactNode } from "react";
import { dayRange, type FieldError } from "#domain/forms/answers.ts";
import { isTextKey, TICKED, type FieldType, type FormField } from "#domain/forms/definitions.ts";
import { useRenderContext } from "../../render/context.tsx";
import { FormWords, toPlainWords } from "../../render/form-texts.tsx";
import { errorText, fieldId } from "./errors.tsx";

const INPUTS: Partial<Record<FieldType, InputHTMLAttributes<unknown>>> = {
  email: { type: "email", autoComplete: "email", dir: "ltr" },
  phone: { type: "tel", autoComplete: "tel", dir: "ltr" },
  website: { inputMode: "url", autoComplete: "url", dir: "ltr" },
  date: { type: "date" },
};

/** What a browser can fill in, by the field's name in lower case and without underscores. */
const AUTOFILL = new Map(
  Object.entries({
    name: "name",
    fullname: "name",
    firstname: "given-name",
    lastname: "family-name",
    company: "organization",
    jobtitle: "organization-title",
    address: "street-address",
    city: "address-level2",
    postcode: "postal-code",
  }),
);

/** The other person's details: a browser must not offer the visitor's own, and "Send another" clears them. */
const THEIRS = { autoComplete: "off", "data-theirs": "" };

/** The others share a row where there is room. */
const WIDE: FieldType[] = ["long-text", "website", "radios", "checkboxes", "checkbox"];
/** In characters. A longer label would wrap in half a row, and push its field below its neighbour. */
const LONGEST_SHORT_LABEL = 30;

interface FieldProps {
  form: string;
  field: FormField;
  value: string;
  error: FieldError | undefined;
  now: number;
}

export function Field({ form, field, value, error, now }: FieldProps): ReactNode {
  const context = useRenderContext();
  const { name, type, required, help, choices = [] } = field;
  const id = fieldId(form, field);
  const described = {
    id,
    "aria-invalid": error && true,
    "aria-describedby":
      [error && `${id}-error`, help && `${id}-help`].filter(Boolean).join(" ") || undefined,
  };
  const caption = (
    <>
      <FormWords text={field.label} />
      {!required && <small>{` (${context.t("form.optional")})`}</small>}
    </>
  );
  const room = LONGEST_SHORT_LABEL - (required ? 0 : context.t("form.optional").length + 3);
  const isLong = !isTextKey(field.label) && toPlainWords(context, field.label).length > room;
  const ticked = value.split("\n");
  return (
    <div className={isLong || WIDE.includes(type) ? "field field-wide" : "field"}>
      {type === "radios" || type === "checkboxes" ? (
        <fieldset {...described} role={type === "radios" ? "radiogroup" : undefined} tabIndex={-1}>
          <legend>{caption}</legend>
          {choices.map((choice) => (
            <label key={choice.value} className="field-option">
              <input
                type={type === "radios" ? "radio" : "checkbox"}
                name={name}
                value={choice.value}
                required={required && type === "radios"}
                defaultChecked={ticked.includes(choice.value)}
              />
              <span>
                <FormWords text={choice.label} />
              </span>
            </label>
          ))}
        </fieldset>
      ) : type === "checkbox" ? (
        <label className="field-option">
          <input
            {...described}
            {...{ type, name, required }}
            value={TICKED}
            defaultChecked={value === TICKED}
          />
          <span>{caption}</span>
        </label>
      ) : (
        <>
          <label htmlFor={id}>{caption}</label>
          <Control {...{ field, now, ...described }} defaultValue={value} />
        </>
      )}
      {help && (
        <p className="field-help" id={`${id}-help`}>
          <FormWords text={help} />
        </p>
      )}
      {error && (
        <p className="field-error" id={`${id}-error`}>
          {errorText(context, field, error, now)}
        </p>
      )}
    </div>
  );
}

type ControlProps = Pick<FieldProps, "field" | "now"> & { id: string; defaultValue: string };

function Control({ field, now, ...given }: ControlProps): ReactNode {
  const context = useRenderContext();
  const { name, type, required, choices } = field;
  // No maxLength: a browser would cut a pasted text without a word.
  const control = { ...given, name, required };
  const theirs = field.otherPerson && THEIRS;
  if (type === "long-text") return <textarea {...control} {...theirs} rows={4} />;
  if (type === "country" || choices) {
    const options =
      choices?.map(({ value, label }) => ({ code: value, name: toPlainWords(context, label) })) ??
      context.format.countries();
    return (
      <select {...control} autoComplete={choices ? undefined : "country"}>
        <option value="">{context.t("form.choose")}</option>
        {options.map((option) => (
          <option key={option.code} value={option.code}>
            {option.name}
          </option>
        ))}
      </select>
    );
  }
  const [min, max] = dayRange(field, now);
  return (
    <input
      {...control}
      {...{ min, max }}
      autoComplete={AUTOFILL.get(name.toLowerCase().replaceAll("_", ""))}
      inputMode={type === "number" ? (field.decimals ? "decimal" : "numeric") : undefined}
      {...INPUTS[type]}
      {...theirs}
    />
  );
}
