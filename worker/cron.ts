import { errorMessage } from "#domain/errors.ts";
import { DAY, isoDay } from "#domain/time.ts";
import { reconcileAll } from "./admin/publishing.ts";
import { deliverOutbox } from "./forms/webhook.ts";
import { logProblem } from "./http/log.ts";
import type { JobContext } from "./middleware/context.ts";
import { refreshPrices } from "./pricing/dynamic-prices.ts";
import type { Site } from "./storage/site.ts";

/** Bounds one run's writes. The next run goes on. */
const DELETIONS_PER_RUN = 1000;

/** One job's failure stops no other. */
export async function runScheduledJobs(c: JobContext): Promise<void> {
  const site = await c.var.store.findSite();
  const jobs: Record<string, () => Promise<void> | undefined> = {
    publishing: () => reconcileAll(c),
    outbox: () => site && deliverOutbox(c, site),
    retention: () => site && deleteExpired(c, site),
    pricing: () => site && refreshPrices(c, site),
  };
  for (const [job, work] of Object.entries(jobs)) {
    try {
      await work();
    } catch (error) {
      logProblem("job-failed", { job, cause: errorMessage(error) });
    }
  }
}

async function deleteExpired(
  { env: { DB }, var: { now, store } }: JobContext,
  { config }: Site,
): Promise<void> {
  const states = store.memory.states();
  // A built-in default must never delete what the operator's own setting would keep.
  if (states["config:integrations"] !== "ok" || states["config:consent"] !== "ok") return;
  const olderThan = (table: string, days: number): D1PreparedStatement =>
    DB.prepare(
      `DELETE FROM ${table} WHERE id IN (SELECT id FROM ${table} WHERE created_at < ? LIMIT ?)`,
    ).bind(now - days * DAY, DELETIONS_PER_RUN);
  await DB.batch([
    olderThan("submissions", config.integrations.submissionDays),
    olderThan("consent_records", config.consent.recordDays),
    DB.prepare("DELETE FROM write_budgets WHERE day < ?").bind(isoDay(now)),
  ]);
}
