import { use, useState, type ReactNode } from "react";
import type { DocumentName } from "#domain/config/documents.ts";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import type { Path } from "#domain/problems.ts";
import { Button } from "../components/button.tsx";
import { draftKey, DraftsContext } from "../documents/drafts.tsx";
import { withValue } from "../documents/json.ts";
import type { ConfigDocument } from "../documents/queries.ts";
import { DOCUMENT_TITLES } from "../text/labels.ts";
import type { ChangeRequest } from "./change-request.ts";
import { DocumentScreen } from "./document-screen.tsx";
import { EditForm } from "./edit-form.tsx";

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
  const key = draftKey(props.stored);
  const { drafts, updateDraft } = use(DraftsContext);
  // A new key also clears the problems, and typed text that could not be parsed.
  const [formKey, setFormKey] = useState(0);
  const { base, json } = drafts[key] ?? { base: props.stored, json: props.stored.json };
  function change(path: Path, value: unknown): void {
    updateDraft(key, (draft) => ({ base, json: withValue(draft?.json ?? json, path, value) }));
  }
  function reset(): void {
    updateDraft(key, () => undefined);
    setFormKey(formKey + 1);
  }
  const title = `Edit ${DOCUMENT_TITLES[base.name].toLowerCase()}`;
  const buildChange = (): ChangeRequest => ({
    title,
    base,
    text: serialiseDocument(json),
    onSaved: reset,
  });

  return (
    <EditForm key={formKey} className="stack loose" path={[]} {...{ json, change, buildChange }}>
      {props.children}
      {drafts[key] && (
        <div className="actions save-bar">
          <p>Unsaved changes</p>
          <Button quiet small onClick={reset}>
            Discard
          </Button>
          <Button small>Review changes</Button>
        </div>
      )}
    </EditForm>
  );
}
