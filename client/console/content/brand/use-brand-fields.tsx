import { brandSchema, quoteColors } from "#domain/brand/schema.ts";
import type { Path, Problem } from "#domain/problems.ts";
import type { Labelled } from "../../components/inputs.tsx";
import { textAt } from "../../documents/json.ts";
import { controlId } from "../../forms/form-context.tsx";
import type { FormProps } from "../fields/form-props.ts";
import { describeContentProblem } from "../fields/problems.ts";
import { describeSchema, findTrail } from "../fields/schema.ts";
import { useYamlForm, type YamlForm } from "../fields/use-yaml-form.ts";

export interface BrandField extends Labelled {
  value: string;
  /** An empty text clears the field. */
  onChange: (text: string) => void;
}

/** The form, and the props for the field at a path. A warning about the field replaces its hint. */
export function useBrandFields({
  text,
  onChange,
  problems,
  preview,
}: FormProps): [YamlForm, (path: Path, hint?: string) => BrandField] {
  const form = useYamlForm(brandSchema, quoteColors(text), onChange);
  function describeField(path: Path, hint?: string): BrandField {
    const find = (list: readonly Problem[] = []): string | undefined => {
      const found = list.find((one) => one.path.join() === path.join());
      return found && describeContentProblem(found);
    };
    const warning = find(preview?.warnings);
    return {
      id: controlId(path),
      label: findTrail(describeSchema(brandSchema), form.value, path).at(-1)?.title ?? "",
      hint: warning ? <span className="field-warning">{warning}</span> : hint,
      error: find(problems),
      value: textAt(form.value, path),
      onChange: (typed) => form.change(path, typed || undefined),
    };
  }
  return [form, describeField];
}
