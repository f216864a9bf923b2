import { isPair, isScalar, parseDocument, visit } from "yaml";
import {
  extensionName,
  numberRange,
  UNSUBSCRIBE_FORM,
  type FormDefinition,
  type FormField,
} from "../../forms/definitions.ts";
import { formName } from "../../forms/names.ts";
import type { Problem } from "../../problems.ts";
import type { ParsedDocument } from "../../text/json.ts";
import type { Placeholders } from "../../text/placeholders.ts";
import type { FormSchema } from "../form.ts";
import { problem, SOURCES, type Source } from "./documents.ts";
import { parseYaml } from "./yaml.ts";

/** `content/forms/demo.yaml` is the form `demo`. */
export function compileForm(
  { file, text }: Source,
  schema: FormSchema,
  placeholders: Placeholders,
): ParsedDocument<{ file: string; form: FormDefinition }> {
  const [, name = ""] = /^\/(.+)\.ya?ml$/.exec(file.slice(SOURCES.forms.length)) ?? [];
  if (!formName.safeParse(name).success) {
    const message =
      "expected a lower-case file name such as book-demo.yaml, of 32 characters at most before .yaml";
    return { problems: [problem("invalid_name", message)] };
  }
  const { value, problems } = parseYaml(schema, text, placeholders);
  if (!value) return { problems };
  const form: FormDefinition = { name, ...value };
  const inFields = form.fields.flatMap((field, at) =>
    checkField(field, form.fields.slice(0, at)).map((one) => ({
      ...one,
      path: ["fields", at, ...one.path],
    })),
  );
  return {
    value: { file, form },
    problems: [...problems, ...inFields, ...checkNumbers(text), ...checkOptOut(form)],
  };
}

/** YAML would turn the choice 1.10 into 1.1, and 007 into 7. */
function checkNumbers(text: string): Problem[] {
  const problems: Problem[] = [];
  visit(parseDocument(text), {
    Scalar(_key, { value, source, range }, ancestors) {
      const isInText = ancestors.some(
        (one) =>
          isPair(one) && isScalar(one.key) && /^(choices|label)$/.test(String(one.key.value)),
      );
      if (!isInText || !/number|boolean/.test(typeof value) || String(value) === source) return;
      const line = text.slice(0, range?.[0]).split("\n").length;
      const message = `line ${line}: put ${source} in quotes, or it is read as ${String(value)}`;
      problems.push({ ...problem("needs_quotes", message), line });
    },
  });
  return problems;
}

/** In lower case, since some programs that read the leads cannot tell cases apart. */
const listStoredNames = ({ name, type }: FormField): string[] =>
  (type === "phone" ? [name, extensionName(name)] : [name]).map((one) => one.toLowerCase());

function checkField(field: FormField, earlier: readonly FormField[]): Problem[] {
  const { name, type, choices = [], earliest = "today", latest = "today" } = field;
  const problems: Problem[] = [];
  const taken = earlier.flatMap(listStoredNames);
  if (listStoredNames(field).some((one) => taken.includes(one)))
    problems.push(problem("repeated_field", `an earlier field is stored as ${name}`, ["name"]));

  const [min, max] = numberRange(field);
  if (min > max) problems.push(problem("empty_range", `expected ${min} or more`, ["max"]));
  if (earliest > latest && ![earliest, latest].includes("today"))
    problems.push(problem("empty_range", `expected ${earliest} or later`, ["latest"]));

  for (const [at, { value }] of choices.entries()) {
    const report = (code: string, message: string): void =>
      void problems.push(problem(code, message, ["choices", at]));
    if (choices.findIndex((other) => other.value === value) < at)
      report("repeated_choice", `an earlier choice is stored as "${value}"`);
    if (type === "checkboxes" && value.includes(";"))
      report("choice_separator", 'expected a value without ";", which stands between ticked ones');
  }
  return problems;
}

/** A mail provider's one-click unsubscribe brings an address, and nothing else. */
function checkOptOut({ name, fields }: FormDefinition): Problem[] {
  const needed = fields.filter(({ required, type }) => required || type === "email");
  const [first] = needed;
  const isAddress = first?.name === "email" && first.type === "email" && !first.otherPerson;
  if (name !== UNSUBSCRIBE_FORM || (isAddress && first.required && needed.length === 1)) return [];
  const message =
    "expected a required email field named email, and no other that is required or an email";
  return [problem("invalid_opt_out", message, ["fields"])];
}
