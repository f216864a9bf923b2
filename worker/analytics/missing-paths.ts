import { toLabel } from "#domain/analytics/labels.ts";
import { addCounts, noteDropped } from "../counters/counters.ts";
import type { AppContext } from "../middleware/context.ts";
import { isWithinLimit } from "../middleware/rate-limit.ts";
import type { LoadedPage } from "../render/page.ts";
import { isFromBot } from "./bots.ts";

const MAX_PATH_LENGTH = 200;

/** Counts a 404 for the operators' report, after the response has gone. */
export function countMissingPage(c: AppContext, { template, visit }: LoadedPage): void {
  const { site, path, purpose, isPrivate } = visit;
  const { enabled } = site.config.integrations.counts;
  const isMissing = template === "not-found" && !site.release.pages[path];
  if (isMissing && enabled && purpose === "view" && c.req.method === "GET" && !isPrivate)
    c.var.waitUntil("missing-path-not-counted", countPath(c, path));
}

async function countPath(c: AppContext, path: string): Promise<void> {
  if (isFromBot(c)) return;
  const lost = { missingPaths: 1 };
  if (await isWithinLimit(c, "missing-paths"))
    await addCounts(c, [["missingPaths", toLabel(path, MAX_PATH_LENGTH), "count"]], lost);
  else noteDropped(c, "rate-limit", lost);
}
