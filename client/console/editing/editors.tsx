import { useState, type ReactNode } from "react";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import type { Path } from "#domain/problems.ts";
import { useLeaveWarning } from "../browser/leave-warning.ts";
import { Button } from "../components/button.tsx";
import { Dialog, DialogFooter } from "../components/dialog.tsx";
import { Field } from "../components/inputs.tsx";
import { listAt, textAt, withValue } from "../documents/json.ts";
import type { ConfigDocument } from "../documents/queries.ts";
import { useField } from "../forms/form-context.tsx";
import { DOCUMENT_TITLES } from "../text/labels.ts";
import type { ChangeRequest } from "./change-request.ts";
import { EditForm } from "./edit-form.tsx";

function EditorDialog(props: {
  title: string;
  initial: unknown;
  path: Path;
  buildChange: (json: unknown) => ChangeRequest;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const { title, initial, path, buildChange, onClose, children } = props;
  const [json, setJson] = useState(initial);
  useLeaveWarning(json !== initial);
  const change = (at: Path, value: unknown): void =>
    setJson((current: unknown) => withValue(current, at, value));
  function leave(): void {
    if (json === initial || confirm("Discard what you have changed here?")) onClose();
  }
  return (
    <Dialog title={title} size="wide" onClose={leave}>
      <EditForm {...{ json, change, path }} buildChange={() => buildChange(json)}>
        {children}
        <DialogFooter onCancel={onClose}>
          <Button>Review changes</Button>
        </DialogFooter>
      </EditForm>
    </Dialog>
  );
}

/** One entry of a document's list, to edit or to add. It keeps the revision that it started from. */
export interface EntryEdit {
  base: ConfigDocument;
  path: Path;
  /** The first value of a new entry. */
  blank?: object;
}

export interface EditorProps {
  edit: EntryEdit;
  onClose: () => void;
}

export function newEntry(base: ConfigDocument, list: string, blank: object = {}): EntryEdit {
  return { base, path: [list, listAt(base.json, [list]).length], blank };
}

interface EntryEditorProps extends EditorProps {
  noun: string;
  /** The field that names the entry in the history. */
  namedBy?: string;
  allowHiding?: boolean;
  children: ReactNode;
}

export function EntryEditor(props: EntryEditorProps): ReactNode {
  const { edit, noun, namedBy = "", allowHiding = false, onClose, children } = props;
  const { base, path, blank } = edit;
  const [initial] = useState(() => (blank ? withValue(base.json, path, blank) : base.json));
  function buildChange(json: unknown): ChangeRequest {
    const title = `${blank ? "Add" : "Edit"} ${noun} ${textAt(json, [...path, namedBy])}`.trim();
    return { title, base, text: serialiseDocument(json), allowHiding, onSaved: onClose };
  }
  const title = `${blank ? "New" : "Edit"} ${noun}`;
  return <EditorDialog {...{ title, initial, path, buildChange, onClose, children }} />;
}

export function JsonEditor(props: {
  base: ConfigDocument;
  text: string;
  onSaved: () => void;
  onClose: () => void;
}): ReactNode {
  const { base, text, onSaved, onClose } = props;
  const title = `Edit ${DOCUMENT_TITLES[base.name].toLowerCase()} as JSON`;
  const buildChange = (typed: unknown): ChangeRequest => ({
    title,
    base,
    text: `${typed}`,
    onSaved,
  });
  return (
    <EditorDialog initial={text} path={[]} {...{ title, buildChange, onClose }}>
      <CodeField label={`config:${base.name}`} />
    </EditorDialog>
  );
}

function CodeField({ label }: { label: string }): ReactNode {
  const { value, set } = useField({ at: [] });
  return (
    <Field label={label} hint="It is checked and reviewed like any other change.">
      {(control) => (
        <textarea
          {...control}
          className="code"
          rows={18}
          spellCheck={false}
          value={String(value)}
          onChange={(event) => set(event.target.value)}
        />
      )}
    </Field>
  );
}
