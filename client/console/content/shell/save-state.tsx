import type { ReactNode } from "react";
import type { DraftState } from "../drafts/draft-session.ts";

export const hasChanges = ({ text, found }: DraftState): boolean => text !== found?.live?.text;

function describe(state: DraftState): [tone: string, text: string] {
  const { status, conflict, stored, found } = state;
  if (conflict || status === "refused") return ["bad", "Not saved"];
  if (status === "waiting") return ["bad", "Not saved yet"];
  if (status === "saving") return ["busy", "Saving…"];
  if (stored.text === null) return ["busy", "Not saved yet"];
  if (!hasChanges(state)) return ["good", "Published"];
  return ["draft", found?.live ? "Draft saved" : "Draft saved, not on the site"];
}

export function SaveState({ state }: { state: DraftState }): ReactNode {
  const [tone, text] = describe(state);
  // It is no live region: a screen reader would interrupt every sentence that is typed.
  return (
    <span className="save-state" data-tone={tone}>
      {text}
    </span>
  );
}
