import { createContext, useState, type ReactNode } from "react";
import { useLeaveWarning } from "../browser/leave-warning.ts";
import type { ConfigDocument } from "./queries.ts";

/** An unsaved edit. It keeps its own `base`, so that a refetch changes neither it nor its revision. */
type Draft = { base: ConfigDocument; json: unknown } | undefined;

interface Drafts {
  /** By `draftKey`. */
  drafts: Record<string, Draft>;
  updateDraft: (key: string, update: (draft: Draft) => Draft) => void;
}

/** An edit for a launch is kept apart from one for the live site, whose key is the document's name. */
export const draftKey = ({ name, launch }: Pick<ConfigDocument, "name" | "launch">): string =>
  name + launch;

export const DraftsContext = createContext<Drafts>({ drafts: {}, updateDraft: () => undefined });

/** Holds the settings forms' drafts, so that they outlast a visit to another screen. */
export function DraftsProvider({ children }: { children: ReactNode }): ReactNode {
  const [drafts, setDrafts] = useState<Drafts["drafts"]>({});
  useLeaveWarning(Object.values(drafts).some(Boolean));
  const updateDraft: Drafts["updateDraft"] = (key, update) =>
    setDrafts((all) => ({ ...all, [key]: update(all[key]) }));
  return <DraftsContext value={{ drafts, updateDraft }}>{children}</DraftsContext>;
}
