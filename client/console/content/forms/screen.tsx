import type { ReactNode } from "react";
import { useRoute } from "wouter";
import { findReleasedForm } from "#domain/forms/released-forms.ts";
import { useStatus } from "../../api/status.ts";
import { describeFile, FORMS } from "../files/names.ts";
import { FileEditor } from "../shell/file-editor.tsx";
import { FormEditor } from "./editor.tsx";
import { FormList } from "./form-list.tsx";
import { writeForm } from "./templates.ts";

export function FormsScreen(): ReactNode {
  const fileName = useRoute("/forms/*")[1]?.["*"];
  const { forms, links } = useStatus();
  if (!fileName) return <FormList />;
  const file = FORMS + fileName;
  const live = forms.find(({ name }) => name === describeFile(file).form);
  // Publishing an edit of a built-in form gives the site a file of its own, which replaces it.
  const builtIn = live?.isBuiltIn ? findReleasedForm(live.name, links["reportFile"]) : undefined;
  return (
    <FileEditor
      file={file}
      back={{ href: "/forms", label: "Forms" }}
      newText={builtIn && writeForm(builtIn)}
      {...(builtIn && { title: builtIn.title })}
    >
      {(props) => <FormEditor {...props} />}
    </FileEditor>
  );
}
