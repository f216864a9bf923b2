import type { ReactNode } from "react";
import { toSlug } from "#domain/blog/slugs.ts";
import type { Path } from "#domain/problems.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { isObject, textAt, valueAt, withValue } from "../../documents/json.ts";
import { formatCount } from "../../text/format.ts";
import { FormFrame } from "../fields/form-frame.tsx";
import type { FormProps } from "../fields/form-props.ts";
import { SCHEMAS } from "../fields/places.ts";
import { SchemaForm } from "../fields/schema-form.tsx";
import { useYamlForm } from "../fields/use-yaml-form.ts";
import { useContentList, useLibrary } from "../files/queries.ts";

function readName(category: unknown): string {
  const isTranslated = isObject(valueAt(category, ["name"]));
  return textAt(category, isTranslated ? ["name", SOURCE_LANGUAGE] : ["name"]);
}

export function CategoriesForm({ text, onChange, problems }: FormProps): ReactNode {
  const form = useYamlForm(SCHEMAS.categories, text, onChange);
  const live = useLibrary().data?.categories ?? [];
  const articles = Map.groupBy(useContentList().data?.files ?? [], ({ category }) => category);

  function nameEntry(category: unknown): string {
    const count = articles.get(textAt(category, ["slug"]))?.length ?? 0;
    return `${readName(category)} (${formatCount(count, "article")})`;
  }
  /** A new category's address follows its name, until it is typed or published. */
  function change(path: Path, value: unknown): void {
    const [place, within] = [path.slice(0, 1), path.slice(1)];
    const before = valueAt(form.value, place);
    const slug = textAt(before, ["slug"]);
    const follows =
      within[0] === "name" && slug === toSlug(readName(before)) && !live.includes(slug);
    if (!follows) return form.change(path, value);
    const after = withValue(before, within, value);
    form.change(place, withValue(after, ["slug"], toSlug(readName(after))));
  }
  return (
    <FormFrame
      form={form}
      problems={problems.filter(({ path }) => path.length === 0)}
      heading={<h2>The blog’s menu</h2>}
    >
      <SchemaForm
        schema={SCHEMAS.categories}
        value={form.value}
        onChange={change}
        problems={problems.filter(({ path }) => path.length > 0)}
        nameEntry={nameEntry}
      />
    </FormFrame>
  );
}
