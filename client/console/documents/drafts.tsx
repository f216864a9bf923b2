import { createContext, useState, type ReactNode } from "react";
import type { DocumentName } from "#domain/config/documents.ts";
import { useLeaveWarning } from "../browser/leave-warning.ts";
import type { ConfigDocument } from "./queries.ts";

/** An unsaved edit. It keeps its own `base`, so that a refetch changes neither it nor its revision. */
type Draft = { base: ConfigDocument; json: unknown } | undefined;

interface Drafts {
  drafts: Partial<Record<DocumentName, Draft>>;
  updateDraft: (name: DocumentName, update: (draft: Draft) => Draft) => void;
}

export const DraftsContext = createContext<Drafts>({ drafts: {}, updateDraft: () => undefined });

/** Holds the settings forms' drafts, so that they outlast a visit to another screen. */
export function DraftsProvider({ children }: { children: ReactNode }): ReactNode {
  const [drafts, setDrafts] = useState<Drafts["drafts"]>({});
  useLeaveWarning(Object.values(drafts).some(Boolean));
  const updateDraft: Drafts["updateDraft"] = (name, update) =>
    setDrafts((all) => ({ ...all, [name]: update(all[name]) }));
  return <DraftsContext value={{ drafts, updateDraft }}>{children}</DraftsContext>;
}
