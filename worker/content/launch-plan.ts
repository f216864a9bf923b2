import { problem, type ContentProblem } from "#domain/content/compiler/documents.ts";
import type { JobContext } from "../middleware/context.ts";
import { CONFLICT, mergeWithLive, openFile, type Edit } from "./files.ts";
import type { Live } from "./live.ts";
import { ContentRevisions } from "./revisions.ts";

export interface LaunchPlan {
  edits: Edit[];
  changes: Map<string, string | null>;
  conflicts: ContentProblem[];
  /** When it will go live, which decides whether an article that it links to is public. */
  now: number;
}

export const conflictIn = (file: string): ContentProblem => ({
  file,
  ...problem("conflict", CONFLICT),
});

/** A launch's drafts on top of what is live now. A draft that conflicts stays as it is. "" has none. */
export async function planLaunch(c: JobContext, live: Live, launch: string): Promise<LaunchPlan> {
  const plan: LaunchPlan = { edits: [], changes: new Map(), conflicts: [], now: c.var.now };
  if (!launch) return plan;
  const due = c.env.DB.prepare("SELECT time FROM launches WHERE id = ? AND state = 'scheduled'");
  plan.now = Math.max(plan.now, (await due.bind(launch).first<number>("time")) ?? 0);
  for (const { file } of await new ContentRevisions(c.env.DB).listDrafts(launch)) {
    const open = await openFile(c, live, file, launch);
    if (!open.draft) continue;
    const merged = await mergeWithLive(c, open, open.draft.text, open.draft.baseRevision);
    if (merged === undefined) plan.conflicts.push(conflictIn(file));
    const text = merged === undefined ? open.draft.text : merged;
    plan.edits.push({ ...open, text });
    plan.changes.set(file, text);
  }
  return plan;
}
