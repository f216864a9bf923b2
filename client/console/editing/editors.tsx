import { useState, type ReactNode } from "react";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import type { Path, Problem } from "#domain/problems.ts";
import { useLeaveWarning } from "../browser/leave-warning.ts";
import { Button } from "../components/button.tsx";
import { Dialog, DialogFooter } from "../components/dialog.tsx";
import { Field, Form } from "../components/inputs.tsx";
import { listAt, textAt, withValue } from "../documents/json.ts";
import type { ConfigDocument } from "../documents/queries.ts";
import { FormContext } from "../forms/form-context.tsx";
import { ProblemList } from "../forms/problem-list.tsx";
import { DOCUMENT_TITLES } from "../text/labels.ts";
import type { ChangeRequest } from "./change-request.ts";
import { useReview } from "./review.tsx";

function EditorDialog(props: {
  title: string;
  path: Path;
  isEdited: boolean;
  buildChange: () => ChangeRequest;
  onClose: () => void;
  children: (problems: Problem[]) => ReactNode;
}): ReactNode {
  const { title, path, isEdited, buildChange, onClose, children } = props;
  const { review } = useReview();
  const [problems, setProblems] = useState<Problem[]>([]);
  useLeaveWarning(isEdited);
  function leave(): void {
    if (!isEdited || confirm("Discard what you have changed here?")) onClose();
  }
  return (
    <Dialog title={title} size="wide" onClose={leave}>
      <Form onSubmit={() => review({ ...buildChange(), onProblems: setProblems })}>
        <ProblemList problems={problems} formPath={path} />
        {children(problems)}
        <DialogFooter onCancel={onClose}>
          <Button>Review changes</Button>
        </DialogFooter>
      </Form>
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
  const [json, setJson] = useState(initial);
  const change = (at: Path, value: unknown): void =>
    setJson((current: unknown) => withValue(current, at, value));
  function buildChange(): ChangeRequest {
    const title = `${blank ? "Add" : "Edit"} ${noun} ${textAt(json, [...path, namedBy])}`.trim();
    return { title, base, text: serialiseDocument(json), allowHiding, onSaved: onClose };
  }
  const title = `${blank ? "New" : "Edit"} ${noun}`;
  return (
    <EditorDialog isEdited={json !== initial} {...{ title, path, buildChange, onClose }}>
      {(problems) => <FormContext value={{ json, change, problems, path }}>{children}</FormContext>}
    </EditorDialog>
  );
}

export function JsonEditor(props: {
  base: ConfigDocument;
  text: string;
  onSaved: () => void;
  onClose: () => void;
}): ReactNode {
  const { base, onSaved, onClose } = props;
  const [text, setText] = useState(props.text);
  const title = `Edit ${DOCUMENT_TITLES[base.name].toLowerCase()} as JSON`;
  const buildChange = (): ChangeRequest => ({ title, base, text, onSaved });
  return (
    <EditorDialog path={[]} isEdited={text !== props.text} {...{ title, buildChange, onClose }}>
      {() => (
        <Field
          label={`config:${base.name}`}
          hint="It is checked and reviewed like any other change."
        >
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
      )}
    </EditorDialog>
  );
}
