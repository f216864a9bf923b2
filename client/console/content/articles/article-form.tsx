import { lazy, Suspense, useMemo, type ReactNode } from "react";
import { frontMatterSchema } from "#domain/content/compiler/front-matter.ts";
import type { Problem } from "#domain/problems.ts";
import { textAt } from "../../documents/json.ts";
import { controlId } from "../../forms/form-context.tsx";
import { Fold } from "../fields/fold.tsx";
import type { FormProps } from "../fields/form-props.ts";
import { describeContentProblem } from "../fields/problems.ts";
import { SchemaForm } from "../fields/schema-form.tsx";
import { describeSchema, FORM_FIELDS } from "../fields/schema.ts";
import { SharingPreview } from "../fields/sharing-preview.tsx";
import { useYamlForm } from "../fields/use-yaml-form.ts";
import { ArticleContext } from "./article-context.ts";
import { ARTICLE_CONTROLS } from "./controls.tsx";
import { splitArticle, type ArticleParts } from "./parts.ts";
import "./article-form.css";

const RichText = lazy(async () => ({ default: (await import("./editor/rich-text.tsx")).RichText }));

const SCHEMA = frontMatterSchema(FORM_FIELDS);
const FIELDS = Object.keys(describeSchema(SCHEMA).fields);
const MAIN = ["title", "description", "date"];
const DETAILS = ["category", "tags", "author", "cover", "icon"];
const ADDRESS = ["slug", "updated", "draft", "redirectFrom"];
const SHARING = ["image"];

const BROKEN =
  "The details at the top of this article's source have a mistake, so the form cannot show them. Correct them under Source, or restore a version from the history.";

const listSentences = (problems: readonly Problem[]): string[] => [
  ...new Set(problems.map(describeContentProblem)),
];

export function ArticleForm(props: FormProps): ReactNode {
  const { text, onChange, problems } = props;
  const parts = splitArticle(text);
  if (!parts) return <p className="notice bad">{BROKEN}</p>;
  const inBody = problems.filter(({ path }) => path[0] === "body");
  return (
    <div className="stack article-form">
      <FrontMatter {...props} parts={parts} />
      <Suspense fallback={<p className="empty">Loading…</p>}>
        <RichText
          id={controlId(["body"])}
          file={props.file}
          label="Article text"
          text={parts.body}
          onChange={(body) => onChange(parts.join({ body }))}
          errors={listSentences(inBody)}
          broken={inBody.flatMap(({ found }) => found ?? [])}
        />
      </Suspense>
    </div>
  );
}

function FrontMatter(props: FormProps & { parts: ArticleParts }): ReactNode {
  const { file, parts, onChange, preview } = props;
  // One control stands for both fields.
  const problems = props.problems.map((one) =>
    one.path[0] === "authors" ? { ...one, path: ["author"] } : one,
  );
  const { value, change } = useYamlForm(SCHEMA, parts.frontMatter, (frontMatter) =>
    onChange(parts.join({ frontMatter })),
  );
  const article = useMemo(() => ({ file, value, change }), [file, value, change]);
  const unplaced = problems.filter(({ path }) => ![...FIELDS, "body"].includes(String(path[0])));
  const sentences = [...(value === undefined ? [BROKEN] : []), ...listSentences(unplaced)];
  const form = { schema: SCHEMA, value, onChange: change, problems, controls: ARTICLE_CONTROLS };
  return (
    <>
      {sentences.map((sentence) => (
        <p key={sentence} className="notice bad">
          {sentence}
        </p>
      ))}
      {value !== undefined && (
        <ArticleContext value={article}>
          <SchemaForm {...form} only={MAIN} />
          <div className="folds">
            <Fold title="Category, tags, authors and cover" problems={problems} fields={DETAILS}>
              <SchemaForm {...form} only={DETAILS} />
            </Fold>
            <Fold title="Address, update and visibility" problems={problems} fields={ADDRESS}>
              <SchemaForm {...form} only={ADDRESS} />
            </Fold>
            <Fold title="Search and sharing" problems={problems} fields={SHARING}>
              <SchemaForm {...form} only={SHARING} />
              <SharingPreview
                title={textAt(value, ["title"])}
                description={textAt(value, ["description"])}
                preview={preview}
              />
            </Fold>
          </div>
        </ArticleContext>
      )}
    </>
  );
}
