import {
  CHOICE_SEPARATOR,
  type FormDefinition,
  type FormValues,
} from "#domain/forms/definitions.ts";
import { findChosen, type FormLabels } from "#domain/forms/labels.ts";
import type { RenderContext } from "../render/context.tsx";
import { toPlainWords } from "../render/form-texts.tsx";

export function buildLabels(
  context: RenderContext,
  { title, fields }: FormDefinition,
  values: FormValues,
): FormLabels {
  return {
    title,
    fields: fields.map((field) => {
      const { name, type, otherPerson } = field;
      const chosen = findChosen(field, values[name])
        .map(({ label }) => toPlainWords(context, label, true))
        .join(CHOICE_SEPARATOR);
      return {
        name,
        type,
        label: toPlainWords(context, field.label, true),
        ...(otherPerson && { otherPerson }),
        ...(chosen && chosen !== values[name] && { chosen }),
      };
    }),
  };
}
