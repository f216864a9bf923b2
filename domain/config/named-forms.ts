import { RELEASED_FORM_NAMES } from "../forms/released-forms.ts";
import type { Path, Problem } from "../problems.ts";
import type { Documents } from "./documents.ts";

type Document = Documents[keyof Documents] | undefined;

export function listNamedForms(document: Document): [name: string, field: Path][] {
  if (document && "captcha" in document)
    return Object.keys(document.captcha.forms).map((name) => [name, ["captcha", "forms", name]]);
  if (!document || !("experiments" in document)) return [];
  return document.experiments.flatMap(({ form }, at) =>
    form ? [[form, ["experiments", at, "form"]]] : [],
  );
}

/** Reports a form that an edit names and the site lacks. One that was removed since blocks no edit. */
export function checkNamedForms(edited: Document, before: Document, known: string[]): Problem[] {
  const allowed = [
    ...known,
    ...RELEASED_FORM_NAMES,
    ...listNamedForms(before).map(([name]) => name),
  ];
  return listNamedForms(edited)
    .filter(([name]) => !allowed.includes(name))
    .map(([found, path]) => ({
      path,
      found,
      code: "unknown_form",
      message: `expected one of the forms ${known.join(", ")}, found "${found}"`,
    }));
}
