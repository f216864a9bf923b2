import type { ReactNode } from "react";
import { BLOG_PATH } from "#domain/blog/listing.ts";
import { SOURCES } from "#domain/content/compiler/documents.ts";
import { Loaded } from "../../components/loaded.tsx";
import { FormFrame } from "../fields/form-frame.tsx";
import type { FormProps } from "../fields/form-props.ts";
import { SCHEMAS } from "../fields/places.ts";
import { SchemaForm } from "../fields/schema-form.tsx";
import { useYamlForm } from "../fields/use-yaml-form.ts";
import { useLibrary } from "../files/queries.ts";
import { useLabels } from "../menus/labels.ts";
import { FileEditor } from "../shell/file-editor.tsx";
import { writeYaml } from "../yaml/write.ts";
import { CategoriesForm } from "./categories-form.tsx";

const PLACE = { back: { href: "/articles", label: "Articles" }, previewPath: BLOG_PATH };

// A site may lack either file. It then starts from the interface texts that the blog shows now.

export function CategoriesScreen(): ReactNode {
  const [labels, library] = [useLabels(), useLibrary()];
  return (
    <Loaded query={labels}>
      {({ readKey }) => (
        <Loaded query={library}>
          {({ categories }) => (
            <FileEditor
              {...PLACE}
              file={SOURCES.categories}
              newText={writeYaml(
                categories.map((slug) => ({
                  name: { en: slug, ...readKey(`blog.category.${slug}`) },
                  slug,
                })),
              )}
            >
              {(props) => <CategoriesForm {...props} />}
            </FileEditor>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

export function BlogTitleScreen(): ReactNode {
  return (
    <Loaded query={useLabels()}>
      {({ readKey }) => (
        <FileEditor
          {...PLACE}
          file={SOURCES.blog}
          newText={writeYaml({
            title: readKey("blog.title"),
            description: readKey("blog.description"),
          })}
        >
          {(props) => <BlogTitleForm {...props} />}
        </FileEditor>
      )}
    </Loaded>
  );
}

function BlogTitleForm({ text, onChange, problems }: FormProps): ReactNode {
  const form = useYamlForm(SCHEMAS.blog, text, onChange);
  const unplaced = problems.filter(({ path }) => path.length === 0);
  return (
    <FormFrame form={form} problems={unplaced} heading={<h2>The top of the blog</h2>}>
      <SchemaForm
        schema={SCHEMAS.blog}
        value={form.value}
        onChange={form.change}
        problems={problems}
      />
    </FormFrame>
  );
}
