import { use, useState, type ReactNode } from "react";
import type { DocumentName } from "#domain/config/documents.ts";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import type { Path, Problem } from "#domain/problems.ts";
import { Button } from "../components/button.tsx";
import { Form } from "../components/inputs.tsx";
import { DraftsContext } from "../documents/drafts.tsx";
import { withValue } from "../documents/json.ts";
import type { ConfigDocument } from "../documents/queries.ts";
import { FormContext } from "../forms/form-context.tsx";
import { ProblemList } from "../forms/problem-list.tsx";
import { DOCUMENT_TITLES } from "../text/labels.ts";
import { DocumentScreen } from "./document-screen.tsx";
import { useReview } from "./review.tsx";

/** A whole document as one form. */
export function SettingsScreen(props: {
  name: DocumentName;
  lead: string;
  children: ReactNode;
}): ReactNode {
  return (
    <DocumentScreen name={props.name} lead={props.lead}>
      {({ stored }) => <SettingsForm stored={stored}>{props.children}</SettingsForm>}
    </DocumentScreen>
  );
}

function SettingsForm(props: { stored: ConfigDocument; children: ReactNode }): ReactNode {
  const { name } = props.stored;
  const { review } = useReview();
  const { drafts, updateDraft } = use(DraftsContext);
  const [problems, setProblems] = useState<Problem[]>([]);
  // A new key also clears text that could not be parsed, which only its field holds.
  const [formKey, setFormKey] = useState(0);
  const { base, json } = drafts[name] ?? { base: props.stored, json: props.stored.json };
  function change(path: Path, value: unknown): void {
    updateDraft(name, (draft) => ({ base, json: withValue(draft?.json ?? json, path, value) }));
  }
  function reset(): void {
    updateDraft(name, () => undefined);
    setProblems([]);
    setFormKey(formKey + 1);
  }
  function submit(): void {
    const title = `Edit ${DOCUMENT_TITLES[name].toLowerCase()}`;
    review({ title, base, text: serialiseDocument(json), onProblems: setProblems, onSaved: reset });
  }

  return (
    <Form key={formKey} className="stack loose" onSubmit={submit}>
      <ProblemList problems={problems} formPath={[]} />
      <FormContext value={{ json, change, problems, path: [] }}>{props.children}</FormContext>
      {drafts[name] && (
        <div className="actions save-bar">
          <p>Unsaved changes</p>
          <Button quiet small onClick={reset}>
            Discard
          </Button>
          <Button small>Review changes</Button>
        </div>
      )}
    </Form>
  );
}
