import { isoDay } from "#domain/time.ts";
import type { AppContext } from "../middleware/context.ts";
import type { LoadedPage } from "../render/page.ts";
import { spendBudget } from "../storage/write-budget.ts";

const MAX_PATHS = 500;
const MAX_PATH_LENGTH = 200;
/** Scanners ask for endless missing paths, so these get a small share of the budget. */
const BUDGET_SHARE = 0.1;

/** Counts a 404 for the operators' report, after the response has gone. */
export function countMissingPage(c: AppContext, { template, visit }: LoadedPage): void {
  const { site, path, purpose, isPrivate } = visit;
  const { enabled, dailyWriteBudget } = site.config.integrations.counts;
  const isMissing = template === "not-found" && !site.release.pages[path];
  if (isMissing && enabled && purpose === "view" && c.req.method === "GET" && !isPrivate)
    c.var.waitUntil("missing-path-not-counted", countPath(c, path, dailyWriteBudget));
}

async function countPath(c: AppContext, path: string, dailyWriteBudget: number): Promise<void> {
  if (path.length > MAX_PATH_LENGTH || /@|%40/.test(path)) return;
  if (!(await spendBudget(c, "missing-paths", 2, Math.floor(dailyWriteBudget * BUDGET_SHARE))))
    return;
  const { DB } = c.env;
  await DB.batch([
    DB.prepare(
      `INSERT INTO missing_paths (path, count, last_day) VALUES (?1, 1, ?2)
       ON CONFLICT DO UPDATE SET count = count + 1, last_day = ?2`,
    ).bind(path, isoDay(c.var.now)),
    // Never delete the path just added, or a full table could not learn of a newly broken link.
    DB.prepare(
      `DELETE FROM missing_paths WHERE path IN (
         SELECT path FROM missing_paths WHERE path <> ?1 ORDER BY count DESC, last_day DESC LIMIT -1 OFFSET ?2)`,
    ).bind(path, MAX_PATHS - 1),
  ]);
}
