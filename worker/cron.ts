import { errorMessage } from "#domain/errors.ts";
import { DAY, isoDay } from "#domain/time.ts";
import type { Run } from "./exchange.ts";
import { logProblem } from "./log.ts";
import { reconcileAll } from "./operator/publishing.ts";
import { refreshPrices } from "./services/dynamic-pricing.ts";
import { deliverOutbox } from "./services/webhook.ts";
import type { Site } from "./store/site.ts";

/** Bounds one run's writes. The next run goes on. */
const DELETIONS_PER_RUN = 1000;

/** One job's failure stops no other. */
export async function runScheduledJobs(run: Run): Promise<void> {
  const site = await run.reader.read(run);
  const jobs: Record<string, () => Promise<void> | undefined> = {
    publishing: () => reconcileAll(run),
    outbox: () => site && deliverOutbox(run, site),
    retention: () => site && deleteExpired(run, site),
    pricing: () => site && refreshPrices(run, site),
  };
  for (const [job, work] of Object.entries(jobs)) {
    try {
      await work();
    } catch (error) {
      logProblem("job-failed", { job, cause: errorMessage(error) });
    }
  }
}

async function deleteExpired({ env: { DB }, now, reader }: Run, { config }: Site): Promise<void> {
  const states = reader.documents.states();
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
