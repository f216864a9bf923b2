import { useEffect, useMemo, useState, type ReactNode } from "react";
import { parseDocument, type DocumentName } from "#domain/config/documents.ts";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import { SECOND } from "#domain/time.ts";
import { followLink } from "../address.ts";
import { useAnswer } from "../answers.ts";
import { Form, Loaded, Screen } from "../parts/layout.tsx";
import { useStatus } from "../session.ts";
import { useSignal } from "../signal.ts";
import { DOCUMENT_TITLES } from "../wording.ts";
import { documents, drafts, openDocument, type Draft, type OpenDocument } from "./documents.ts";
import { JsonEditor } from "./editors.tsx";
import { withValue, type Path } from "./json.ts";
import { ProblemList } from "./problems.tsx";
import { propose } from "./review.ts";
import { ScopeContext } from "./scope.tsx";
import { formatProblem } from "#domain/problems.ts";

const PENDING_POLL = 3 * SECOND;

function setDraft(name: DocumentName, draft: Draft | undefined): void {
  drafts.set({ ...drafts.get(), [name]: draft });
}

/** A screen about one document: it loads it, tells its state, and offers its JSON and its history. */
export function DocumentScreen(props: {
  name: DocumentName;
  lead: string;
  actions?: (opened: OpenDocument) => ReactNode;
  children: (opened: OpenDocument) => ReactNode;
}): ReactNode {
  const { name, lead, actions, children } = props;
  const answer = useAnswer(name, () => openDocument(name));
  const opened = useSignal(documents)[name];
  const [raw, setRaw] = useState<{ base: OpenDocument; text: string }>();
  const isPending = opened?.publication === "pending";
  useEffect(() => {
    if (!isPending) return undefined;
    // Reading a document also tries its publication again.
    const timer = setInterval(() => openDocument(name).catch(() => undefined), PENDING_POLL);
    return () => clearInterval(timer);
  }, [isPending, name]);

  function editRaw(base: OpenDocument): void {
    const draft = drafts.get()[name];
    if (draft) setRaw({ base: draft.base, text: serialiseDocument(draft.json) });
    else setRaw({ base, text: base.text || serialiseDocument(base.json) });
  }
  const isReadable = opened?.json !== undefined;
  return (
    <Screen title={DOCUMENT_TITLES[name]} lead={lead} actions={isReadable && actions?.(opened)}>
      <Loaded answer={{ ...answer, value: opened }}>
        {(current) => (
          <>
            {isPending && (
              <p className="notice warning">
                <strong>Revision {current.revision} is pending.</strong> It is saved, but visitors
                do not see it yet. Publishing is retried by itself.
              </p>
            )}
            <StoredProblems opened={current} />
            {isReadable && children(current)}
            <p className="actions fine">
              Revision {current.revision}
              <a className="link" href={`/admin/history?document=${name}`} onClick={followLink}>
                See its history
              </a>
              <button className="link" onClick={() => editRaw(current)}>
                Edit as JSON
              </button>
            </p>
          </>
        )}
      </Loaded>
      {raw && (
        <JsonEditor
          {...raw}
          onClose={() => setRaw(undefined)}
          onSaved={() => {
            setRaw(undefined);
            setDraft(name, undefined);
          }}
        />
      )}
    </Screen>
  );
}

/** Only an edit made straight in KV can leave problems in what is stored. */
function StoredProblems({ opened: { name, text, json } }: { opened: OpenDocument }): ReactNode {
  const { placeholders, documents: states } = useStatus();
  // Checking 50,000 redirects takes a moment, so that is left to the Worker unless it has doubts.
  const isSound = !text || (json !== undefined && name === "redirects" && states[name] === "ok");
  const problems = useMemo(
    () => (isSound ? [] : parseDocument(name, text, placeholders).problems.map(formatProblem)),
    [isSound, name, text, placeholders],
  );
  return (
    problems.length > 0 && (
      <div className="notice warning">
        <strong>The site cannot use all of what is stored.</strong> Mend it here, or restore an
        earlier revision from the history.
        <ul>
          {problems.slice(0, 5).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      </div>
    )
  );
}

/** A whole document as one form. */
export function SettingsScreen(props: {
  name: DocumentName;
  lead: string;
  children: ReactNode;
}): ReactNode {
  return (
    <DocumentScreen name={props.name} lead={props.lead}>
      {(opened) => <SettingsForm opened={opened}>{props.children}</SettingsForm>}
    </DocumentScreen>
  );
}

function SettingsForm({
  opened,
  children,
}: {
  opened: OpenDocument;
  children: ReactNode;
}): ReactNode {
  const { name } = opened;
  const draft = useSignal(drafts)[name];
  const [problems, setProblems] = useState<string[]>([]);
  // Starting afresh also clears what the fields hold that never reached the draft.
  const [edition, setEdition] = useState(0);
  const { base, json } = draft ?? { base: opened, json: opened.json };
  function change(path: Path, value: unknown): void {
    setDraft(name, { base, json: withValue(drafts.get()[name]?.json ?? json, path, value) });
  }
  function startAfresh(): void {
    setDraft(name, undefined);
    setProblems([]);
    setEdition(edition + 1);
  }
  const onSubmit = (): void =>
    void propose({
      title: `Edit ${DOCUMENT_TITLES[name].toLowerCase()}`,
      base,
      text: serialiseDocument(json),
      onProblems: setProblems,
      onSaved: startAfresh,
    });

  return (
    <Form key={edition} className="stack loose" onSubmit={onSubmit}>
      <ProblemList problems={problems} isInForm />
      <ScopeContext value={{ json, change, problems, path: [] }}>{children}</ScopeContext>
      {draft && (
        <div className="actions save-bar">
          <p>Unsaved changes</p>
          <button type="button" className="button quiet small" onClick={startAfresh}>
            Discard
          </button>
          <button className="button small">Review changes</button>
        </div>
      )}
    </Form>
  );
}
