import { countBySource } from "#domain/analytics/funnel.ts";
import { readSource } from "#domain/analytics/visit.ts";
import { addCounts } from "../counters/counters.ts";
import type { AppContext } from "../middleware/context.ts";

/** Counts a lead after the response has gone: under its form, and with consent under its source. */
export function countLead(c: AppContext, form: string): void {
  const { site, url, visitor } = c.var;
  if (!site.config.integrations.counts.enabled) return;
  const source = readSource(url.searchParams, visitor.jar, visitor.consent);
  const bySource = source ? countBySource(source, "leads") : [];
  c.var.waitUntil(
    "counter-failed",
    addCounts(c, [["leads", form, "count"], ...bySource], { leads: 1 }),
  );
}
