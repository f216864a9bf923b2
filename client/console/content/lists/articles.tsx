import type { ReactNode } from "react";
import { useRoute } from "wouter";
import { ArticleForm } from "../articles/article-form.tsx";
import { ARTICLES } from "../files/names.ts";
import { FileEditor } from "../shell/file-editor.tsx";
import { DocumentList } from "./document-list.tsx";

export function ArticlesScreen(): ReactNode {
  const name = useRoute("/articles/*")[1]?.["*"];
  if (!name)
    return (
      <DocumentList
        kind="article"
        title="Articles"
        lead="Write for the blog, and publish now or at a set time."
      />
    );
  return (
    <FileEditor file={ARTICLES + name} back={{ href: "/articles", label: "Articles" }} wide>
      {(props) => <ArticleForm {...props} />}
    </FileEditor>
  );
}
