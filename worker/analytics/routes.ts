import { Hono } from "hono";
import * as z from "zod";
import { CHECKOUT_TARGET, EVENT_NAMES, MAX_BATCH_SIZE } from "#domain/analytics/events.ts";
import { findArticleKey, parseListPath, SEARCH_PATH } from "#domain/blog/listing.ts";
import { grants } from "#domain/consent/settings.ts";
import { listArms } from "#domain/analytics/experiments.ts";
import { PLATFORMS } from "#domain/platform.ts";
import { EVENTS_PATH, NOT_FOUND_PATH } from "#domain/routing/addresses.ts";
import { isoDay } from "#domain/time.ts";
import type { AppContext, AppEnv } from "../middleware/context.ts";
import { rateLimit } from "../middleware/rate-limit.ts";
import { sameOrigin } from "../middleware/same-origin.ts";
import { maxBytes, validJson } from "../middleware/validators.ts";
import { withVisitor } from "../middleware/visitor.ts";
import type { Site } from "../storage/site.ts";
import { spendBudget } from "../storage/write-budget.ts";

const MAX_LIST_PAGE = 200;

// No limit on length: the body has one, and a long address must not fail its whole batch.
const label = z.string().optional();
const eventSchema = z.object({
  name: z.enum(EVENT_NAMES),
  page: z.string(),
  target: label,
  campaign: label,
  arm: label,
});
const batchSchema = z.object({ events: z.array(eventSchema).min(1).max(MAX_BATCH_SIZE) });

type Event = z.output<typeof eventSchema>;

export const analyticsRoutes = new Hono<AppEnv>();

analyticsRoutes.post(
  EVENTS_PATH,
  sameOrigin,
  rateLimit("events", "Too many batches. Wait a minute."),
  maxBytes(16 * 1024),
  validJson(batchSchema),
  ...withVisitor,
  (c) => {
    const { consent, preview } = c.var.visitor;
    const { enabled } = c.var.site.config.integrations.counts;
    if (enabled && grants(consent, "analytics") && !preview?.isSigned)
      c.var.waitUntil("events-not-counted", addToCounts(c, c.req.valid("json").events));
    return c.body(null, 204);
  },
);

async function addToCounts(c: AppContext, events: Event[]): Promise<void> {
  const { dailyWriteBudget } = c.var.site.config.integrations.counts;
  const all = events.map((event) => toRow(c.var.site, event));
  const rows = [...Map.groupBy(all, (row) => row.join("\n")).values()];
  if (!(await spendBudget(c, "events", rows.length, dailyWriteBudget))) return;
  const { DB } = c.env;
  const add = DB.prepare(
    `INSERT INTO event_counts (day, event, page, target, campaign, arm, count) VALUES (?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET count = count + excluded.count`,
  );
  await DB.batch(rows.map((same) => add.bind(isoDay(c.var.now), ...(same[0] ?? []), same.length)));
}

/** Only names that the site knows are kept, so no sender can store a text of its own. */
function toRow(site: Site, { name, page, target, campaign, arm }: Event): string[] {
  const arms = site.experiment ? listArms(site.experiment) : [];
  return [
    name,
    isKnownPage(site, page) ? page : NOT_FOUND_PATH,
    [CHECKOUT_TARGET, ...PLATFORMS].find((known) => known === target) ?? "",
    site.campaigns.find(({ id }) => id === campaign)?.id ?? "",
    arms.find((known) => known.name === arm)?.name ?? "",
  ];
}

function isKnownPage({ release }: Site, page: string): boolean {
  const isList = (parseListPath(page, release.categories)?.page ?? Infinity) <= MAX_LIST_PAGE;
  const isArticle = findArticleKey(release.articles, page) !== undefined;
  return Object.hasOwn(release.pages, page) || isArticle || isList || page === SEARCH_PATH;
}
