import { useState, type ReactNode } from "react";
import { configKey } from "#domain/config/documents.ts";
import { findSetting } from "#domain/releases/settings.ts";
import { Button } from "../components/button.tsx";
import { Dialog, DialogFooter } from "../components/dialog.tsx";
import { Form, Input } from "../components/inputs.tsx";
import { useLaunch } from "../documents/launches.ts";
import { reloadDocument } from "../documents/queries.ts";
import { ProblemList } from "../forms/problem-list.tsx";
import { DELAY_NOTE } from "../text/labels.ts";
import { AdviceList } from "./advice.tsx";
import { rebaseChange, type ChangeRequest, type Outcome } from "./change-request.ts";
import { DifferenceList } from "./difference.tsx";
import { EmptiedQuotes } from "./emptied-quotes.tsx";
import { LaunchPicker } from "./launch-picker.tsx";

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
  const [isPicking, setPicking] = useState(false);
  const isInLaunch = change.base.launch !== "";
  const launchName = useLaunch(change.base.launch)?.name ?? "the launch";
  const canSave = outcome?.kind === "accepted" && outcome.result.difference.total > 0;
  const nextStep =
    (canSave && (isInLaunch ? `Add to ${launchName}` : "Save and publish")) ||
    (outcome?.kind === "conflict" && "Carry my edit over") ||
    (outcome?.kind === "failed" && "Try again");
  function submit(): void {
    if (canSave) onSave(note);
    else onReview(outcome?.kind === "conflict" ? rebaseChange(change, outcome.newest) : change);
  }
  /** The change is reviewed again, since the launch may already alter the same fields. */
  async function reviewInLaunch(launch: string): Promise<void> {
    onReview(rebaseChange(change, await reloadDocument(change.base.name, launch)));
    setPicking(false);
  }
  const hint = isInLaunch
    ? "Nothing changes for visitors until the launch goes live."
    : `You can undo this after saving. ${DELAY_NOTE}`;

  return (
    <Dialog title={`Review: ${change.title}`} onClose={onClose}>
      <Form onSubmit={submit}>
        <div className="stack" aria-live="polite">
          {outcome ? <OutcomeView outcome={outcome} /> : <p className="empty">Checking…</p>}
        </div>
        {canSave && (
          <Input
            label="Note for the history"
            hint={`Optional. ${hint}`}
            placeholder={change.title}
            maxLength={500}
            autoFocus
            value={note}
            onChange={setNote}
          />
        )}
        <DialogFooter cancel="Back" onCancel={onClose}>
          {canSave && !isInLaunch && findSetting(configKey(change.base.name)) && (
            <Button quiet onClick={() => isSaving || setPicking(true)}>
              Add to a launch
            </Button>
          )}
          {nextStep && <Button isBusy={isSaving}>{nextStep}</Button>}
        </DialogFooter>
      </Form>
      {isPicking && <LaunchPicker onPick={reviewInLaunch} onClose={() => setPicking(false)} />}
    </Dialog>
  );
}

function OutcomeView({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome.kind === "accepted")
    return (
      <>
        <AdviceList advice={outcome.result.advice} />
        <DifferenceList difference={outcome.result.difference} />
        {/* Last, since the dialog opens scrolled to its note. */}
        <EmptiedQuotes result={outcome.result} />
      </>
    );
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
