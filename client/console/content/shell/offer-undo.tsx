import { Button } from "../../components/button.tsx";
import { showReceipt } from "../actions/receipt.tsx";
import type { DraftSession } from "../drafts/draft-session.ts";

/** Says that the text was replaced, and offers the `earlier` one until the text changes again. */
export function offerUndo(session: DraftSession, earlier: string, receipt: string): void {
  const { text } = session.state;
  showReceipt(
    receipt,
    earlier && (
      <Button link onClick={() => session.edit(earlier)}>
        Undo
      </Button>
    ),
  );
  const stop = session.subscribe(() => {
    if (session.state.text === text) return;
    stop();
    showReceipt();
  });
}
