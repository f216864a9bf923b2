import type { ReactNode } from "react";
import { dayRange, type FieldError } from "#domain/forms/answers.ts";
import {
  maxLength,
  numberRange,
  type FormDefinition,
  type FormField,
} from "#domain/forms/definitions.ts";
import type { FormAttempt } from "#domain/forms/validate.ts";
import { useRenderContext, type RenderContext } from "../../render/context.tsx";
import { toPlainWords } from "../../render/form-texts.tsx";

export const fieldId = (form: string, { name }: FormField): string => `${form}-${name}`;

export function errorText(
  { t, format }: RenderContext,
  field: FormField,
  error: FieldError,
  now: number,
): string {
  const [min, max] = error === "tooLong" ? [0, maxLength(field) ?? 0] : numberRange(field);
  const day = dayRange(field, now)[error === "dateEarly" ? 0 : 1];
  return t(`form.error.${error}`, {
    min: format.number(min),
    max: format.number(max),
    example: format.number(12.5),
    date: day ? format.date(Date.parse(day)) : "",
  });
}

interface SummaryProps extends Pick<FormAttempt, "problem" | "errors"> {
  form: FormDefinition;
  now: number;
}

export function Summary({ form, problem, errors, now }: SummaryProps): ReactNode {
  const context = useRenderContext();
  const failed = form.fields.flatMap((field) => {
    const error = errors[field.name];
    return error ? [{ field, error }] : [];
  });
  if (!problem && failed.length === 0) return null;
  return (
    <div className="form-summary" role="alert" tabIndex={-1} autoFocus>
      <strong>{context.t(`form.error.${problem ?? "summary"}`)}</strong>
      {failed.length > 0 && (
        <ul>
          {failed.map(({ field, error }) => (
            <li key={field.name}>
              <a href={`#${fieldId(form.name, field)}`}>
                {`${toPlainWords(context, field.label).replace(/[.:]$/, "")}: ${errorText(context, field, error, now)}`}
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
