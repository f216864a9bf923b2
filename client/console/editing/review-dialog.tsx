import { useState, type ReactNode } from "react";
import { EDGE_DELAY_NOTE } from "#domain/operator/api.ts";
import { Button } from "../components/button.tsx";
import { Dialog, DialogFooter } from "../components/dialog.tsx";
import { Form, Input } from "../components/inputs.tsx";
import { ProblemList } from "../forms/problem-list.tsx";
import { rebaseChange, type ChangeRequest, type Outcome } from "./change-request.ts";
import { DifferenceList } from "./difference.tsx";

export function ReviewDialog(props: {
  change: ChangeRequest;
  /** Undefined while the dry run is under way. */
  outcome: Outcome | undefined;
  isSaving: boolean;
  onSave: (note: string) => void;
  onReview: (change: ChangeRequest) => void;
  onClose: () => void;
}): ReactNode {
  const { change, outcome, isSaving, onSave, onReview, onClose } = props;
  const [note, setNote] = useState("");
  const canSave = outcome?.kind === "accepted" && outcome.result.difference.total > 0;
  const nextStep =
    (canSave && "Save and publish") ||
    (outcome?.kind === "conflict" && "Carry my edit over") ||
    (outcome?.kind === "failed" && "Try again");
  function submit(): void {
    if (canSave) onSave(note);
    else onReview(outcome?.kind === "conflict" ? rebaseChange(change, outcome.newest) : change);
  }

  return (
    <Dialog title={`Review: ${change.title}`} onClose={onClose}>
      <Form onSubmit={submit}>
        <div className="stack" aria-live="polite">
          {outcome ? <OutcomeView outcome={outcome} /> : <p className="empty">Checking…</p>}
        </div>
        {canSave && (
          <Input
            label="Note for the history"
            hint={`Optional. You can undo this after saving. ${EDGE_DELAY_NOTE}`}
            placeholder={change.title}
            maxLength={500}
            autoFocus
            value={note}
            onChange={setNote}
          />
        )}
        <DialogFooter cancel="Back" onCancel={onClose}>
          {nextStep && <Button isBusy={isSaving}>{nextStep}</Button>}
        </DialogFooter>
      </Form>
    </Dialog>
  );
}

function OutcomeView({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome.kind === "accepted") return <DifferenceList difference={outcome.result.difference} />;
  if (outcome.kind === "invalid") return <ProblemList problems={outcome.problems} />;
  if (outcome.kind === "failed") return <p className="notice bad">{outcome.message}</p>;
  return (
    <>
      <p className="notice warning">
        <strong>
          {outcome.author} saved revision {outcome.newest.revision} while you were editing.
        </strong>{" "}
        Your edit is kept, but not saved yet. Carry it over to their revision, and you can check the
        result first.
      </p>
      <h3>What has changed meanwhile</h3>
      <DifferenceList difference={outcome.theirs} />
    </>
  );
}
