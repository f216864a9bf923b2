import { useMemo, useState, type ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Dialog, DialogFooter } from "../../components/dialog.tsx";
import { Form } from "../../components/inputs.tsx";
import type { Conflict, DraftSession } from "../drafts/draft-session.ts";
import { splitMerge, type Clash } from "../drafts/merge.ts";
import { TextDifference } from "../files/text-difference.tsx";

/** Shows both versions of each passage that two people changed. All else is merged. */
export function ConflictDialog(props: {
  session: DraftSession;
  conflict: Conflict;
  onClose: () => void;
}): ReactNode {
  const { session, conflict, onClose } = props;
  const { base, theirs, author } = conflict;
  const mine = session.state.text;
  const parts = useMemo(() => splitMerge(base ?? "", mine, theirs), [base, mine, theirs]);
  const [chosen, setChosen] = useState<Record<number, string[]>>({});
  const settle = (): void =>
    session.settle(
      parts
        .flatMap((part, at) => (Array.isArray(part) ? part : (chosen[at] ?? part.one)))
        .join("\n"),
    );

  return (
    <Dialog title="Choose which version to keep" size="wide" onClose={onClose}>
      <Form onSubmit={settle}>
        <p>
          {author ? `${author} changed` : "The published version has changed in"} the same lines as
          your draft. Everything else from both sides is kept.
        </p>
        {parts.map(
          (part, at) =>
            !Array.isArray(part) && (
              <ClashChoice
                key={at}
                name={`clash-${at}`}
                clash={part}
                onChoose={(lines) => setChosen((all) => ({ ...all, [at]: lines }))}
              />
            ),
        )}
        <DialogFooter cancel="Decide later" onCancel={onClose}>
          <Button>Save this version</Button>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}

function ClashChoice(props: {
  name: string;
  clash: Clash;
  onChoose: (lines: string[]) => void;
}): ReactNode {
  const {
    name,
    clash: { one, other },
    onChoose,
  } = props;
  const [isWriting, setWriting] = useState(false);
  const both = [...other, ...one];
  const choice = (label: string, lines: string[]): ReactNode => (
    <label>
      <input
        type="radio"
        name={name}
        required
        onChange={() => {
          setWriting(lines === both);
          onChoose(lines);
        }}
      />{" "}
      {label}
    </label>
  );
  return (
    <fieldset className="stack tight clash" aria-label="A passage with two versions">
      <TextDifference
        before={other.join("\n")}
        after={one.join("\n")}
        labels={["Theirs", "Yours"]}
      />
      <div className="actions">
        {choice("Keep theirs", other)}
        {choice("Keep mine", one)}
        {choice("Combine them myself", both)}
      </div>
      {isWriting && (
        <textarea
          className="code"
          aria-label="The combined passage"
          rows={Math.min(both.length + 2, 16)}
          defaultValue={both.join("\n")}
          onChange={({ target }) => onChoose(target.value.split("\n"))}
        />
      )}
    </fieldset>
  );
}
