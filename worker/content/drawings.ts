import { SOURCES } from "#domain/content/compiler/documents.ts";
import type { Answer, Input } from "#domain/operator/routes.ts";
import type { AppContext } from "../middleware/context.ts";
import { compileChanges, refuse } from "./compile.ts";
import { planLaunch } from "./launch-plan.ts";
import { onLive } from "./live.ts";
import { publishChanges } from "./publish.ts";
import { cleanText } from "./saving.ts";

/** Each answer costs a compile of the whole site, and holds about 10 kB a drawing. */
const DRAWINGS_PER_ANSWER = 300;

export function listMissingDrawings(
  c: AppContext,
  { brand, launch }: Input<"missingDrawings">,
): Promise<Answer<"missingDrawings">> {
  return onLive(c, async (live) => {
    const { changes, now } = await planLaunch(c, live, launch);
    if (brand !== undefined) changes.set(SOURCES.brand, cleanText(brand));
    const { problems, missing } = await compileChanges(c, live, changes, { now, redraws: true });
    refuse(problems, "nothing was published");
    return { drawings: missing.slice(0, DRAWINGS_PER_ANSWER), total: missing.length };
  });
}

export function publishDrawings(c: AppContext): Promise<object> {
  return onLive(c, async (live) => ({
    outcome: await publishChanges(c, live, {
      edits: [],
      author: c.var.operator,
      note: "",
      redraws: true,
    }),
  }));
}
