import * as z from "zod";
import { CHECKOUT_TARGET, EVENT_NAMES, MAX_BATCH_SIZE } from "#domain/analytics/events.ts";
import { articlePath, parseListPath, SEARCH_PATH } from "#domain/blog/listing.ts";
import { grants } from "#domain/consent/settings.ts";
import { listArms } from "#domain/analytics/experiments.ts";
import { PLATFORMS } from "#domain/platform.ts";
import { NOT_FOUND_PATH } from "#domain/routing/addresses.ts";
import { isoDay } from "#domain/time.ts";
import type { Exchange } from "../exchange.ts";
import { isWithinLimit, readJson, requireOwnOrigin } from "../http/requests.ts";
import { Refusal } from "../http/responses.ts";
import type { Site } from "../store/site.ts";
import { spendBudget } from "../store/write-budget.ts";
import { openVisit } from "../visit/visit.ts";

const MAX_BYTES = 16 * 1024;
const MAX_LIST_PAGE = 200;

// The body is capped, and one long address must not cost the rest of its batch.
const label = z.string().optional();
const eventSchema = z.object({
  name: z.enum(EVENT_NAMES),
  page: z.string(),
  target: label,
  campaign: label,
  arm: label,
});
const batchSchema = z.object({ events: z.array(eventSchema).min(1).max(MAX_BATCH_SIZE) });

/** Adds a batch of consented events to the daily counts. */
export async function countEvents(exchange: Exchange): Promise<Response> {
  requireOwnOrigin(exchange);
  if (!(await isWithinLimit(exchange.env.EVENT_LIMIT, exchange, "events")))
    throw new Refusal(429, "Too many batches. Wait a minute.");
  const { events } = await readJson(exchange.request, batchSchema, MAX_BYTES);
  const { site, consent, preview } = await openVisit(
    exchange,
    await exchange.reader.site(exchange),
  );
  if (
    site.config.integrations.counts.enabled &&
    grants(consent, "analytics") &&
    !preview?.isSigned
  ) {
    exchange.later("events-not-counted", addToCounts(exchange, site, events));
  }
  return new Response(null, { status: 204 });
}

async function addToCounts(
  exchange: Exchange,
  site: Site,
  events: z.output<typeof eventSchema>[],
): Promise<void> {
  const rows = [
    ...Map.groupBy(
      events.map((event) => rowOf(site, event)),
      (row) => row.join("\n"),
    ).values(),
  ];
  if (
    !(await spendBudget(
      exchange,
      "events",
      rows.length,
      site.config.integrations.counts.dailyWriteBudget,
    ))
  )
    return;
  const { DB } = exchange.env;
  const add = DB.prepare(
    `INSERT INTO event_counts (day, event, page, target, campaign, arm, count) VALUES (?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET count = count + excluded.count`,
  );
  await DB.batch(
    rows.map((same) => add.bind(isoDay(exchange.now), ...(same[0] ?? []), same.length)),
  );
}

/** Only names that the site knows are kept, so no sender can store a text of its own. */
function rowOf(
  site: Site,
  { name, page, target, campaign, arm }: z.output<typeof eventSchema>,
): string[] {
  const known = (names: readonly string[], sent: string | undefined): string =>
    names.find((one) => one === sent) ?? "";
  return [
    name,
    isKnownPage(site, page) ? page : NOT_FOUND_PATH,
    known([CHECKOUT_TARGET, ...PLATFORMS], target),
    known(
      site.campaigns.map(({ id }) => id),
      campaign,
    ),
    known(site.experiment ? listArms(site.experiment).map((one) => one.name) : [], arm),
  ];
}

function isKnownPage({ release }: Site, page: string): boolean {
  const slug = page.startsWith(articlePath("")) ? page.slice(articlePath("").length) : "";
  const isList = (parseListPath(page, release.categories)?.page ?? Infinity) <= MAX_LIST_PAGE;
  return (
    Object.hasOwn(release.pages, page) ||
    Object.hasOwn(release.articles, slug) ||
    isList ||
    page === SEARCH_PATH
  );
}
