import { useState, type ReactNode } from "react";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import { fieldName } from "#domain/problems.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Field } from "../parts/inputs.tsx";
import { Form } from "../parts/layout.tsx";
import { DOCUMENT_TITLES } from "../wording.ts";
import type { OpenDocument } from "./documents.ts";
import { listAt, valueAt, withValue, type Path } from "./json.ts";
import { ProblemList } from "./problems.tsx";
import { propose, type Proposal } from "./review.ts";
import { ScopeContext } from "./scope.tsx";

interface EditorProps {
  title: string;
  isEdited: boolean;
  problems: string[];
  entry?: string;
  onReview: () => void;
  onClose: () => void;
  children: ReactNode;
}

function Editor(props: EditorProps): ReactNode {
  const { title, isEdited, problems, entry, onReview, onClose, children } = props;
  function leave(): void {
    if (!isEdited || confirm("Discard what you have changed here?")) onClose();
  }
  return (
    <Dialog title={title} size="wide" onClose={leave}>
      <Form className="stack" onSubmit={onReview}>
        <ProblemList problems={problems} entry={entry} isInForm />
        {children}
        <div className="actions dialog-foot" data-unsaved={isEdited || undefined}>
          <button type="button" className="button quiet" onClick={onClose}>
            Cancel
          </button>
          <button className="button">Review changes</button>
        </div>
      </Form>
    </Dialog>
  );
}

/** One entry of a document's list, to edit or to add. */
export interface EntryEdit {
  base: OpenDocument;
  path: Path;
  /** The first value of a new entry. */
  blank?: object;
}

export function newEntry(base: OpenDocument, list: string, blank: object = {}): EntryEdit {
  return { base, path: [list, listAt(base.json, [list]).length], blank };
}

export function EntryEditor(props: {
  edit: EntryEdit;
  noun: string;
  /** The field that names the entry in the history. */
  namedBy?: string;
  options?: Pick<Proposal, "allowHiding">;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const { edit, noun, namedBy = "", options, onClose, children } = props;
  const { base, path, blank } = edit;
  const [first] = useState(() => (blank ? withValue(base.json, path, blank) : base.json));
  const [json, setJson] = useState(first);
  const [problems, setProblems] = useState<string[]>([]);
  const change = (at: Path, value: unknown): void =>
    setJson((current: unknown) => withValue(current, at, value));
  const onReview = (): void =>
    void propose({
      ...options,
      title:
        `${blank ? "Add" : "Edit"} ${noun} ${String(valueAt(json, [...path, namedBy]) ?? "")}`.trim(),
      base,
      text: serialiseDocument(json),
      onProblems: setProblems,
      onSaved: onClose,
    });
  return (
    <Editor
      title={`${blank ? "New" : "Edit"} ${noun}`}
      isEdited={json !== first}
      entry={fieldName(path)}
      {...{ problems, onReview, onClose }}
    >
      <ScopeContext value={{ json, change, problems, path }}>{children}</ScopeContext>
    </Editor>
  );
}

export function JsonEditor(props: {
  base: OpenDocument;
  text: string;
  onSaved: () => void;
  onClose: () => void;
}): ReactNode {
  const { base, onSaved, onClose } = props;
  const [text, setText] = useState(props.text);
  const [problems, setProblems] = useState<string[]>([]);
  const title = `Edit ${DOCUMENT_TITLES[base.name].toLowerCase()} as JSON`;
  const onReview = (): void =>
    void propose({ title, base, text, onProblems: setProblems, onSaved });
  return (
    <Editor isEdited={text !== props.text} {...{ title, problems, onReview, onClose }}>
      <Field label={`config:${base.name}`} hint="It is checked and reviewed like any other change.">
        {(control) => (
          <textarea
            {...control}
            className="code"
            rows={18}
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
    </Editor>
  );
}
