import * as z from "zod";
import { countEvent, type Sender } from "#domain/analytics/count-event.ts";
import {
  CHECKOUT_TARGET,
  EVENT_NAMES,
  FUNNEL_STEPS,
  PLANS_EVENT,
} from "#domain/analytics/events.ts";
import { OTHER, toLabel } from "#domain/analytics/labels.ts";
import type { Count } from "#domain/analytics/tally.ts";
import { VITAL_NAMES } from "#domain/analytics/vitals.ts";
import { findArticleKey, parseListPath, SEARCH_PATH } from "#domain/blog/listing.ts";
import { CONVERSION_EVENT, EXPOSURE_EVENT } from "#domain/experiments/memory.ts";
import { PLATFORMS } from "#domain/platform.ts";
import { NOT_FOUND_PATH } from "#domain/routing/addresses.ts";
import type { Site } from "../storage/site.ts";

const MAX_LIST_PAGE = 200;

// No limit on length: the body has one, and a long address must not fail its whole batch.
const label = z.string().optional();
const steps = z.array(z.enum(FUNNEL_STEPS)).optional();
export const eventSchema = z.object({
  name: z.enum([...EVENT_NAMES, PLANS_EVENT, EXPOSURE_EVENT, CONVERSION_EVENT, ...VITAL_NAMES]),
  page: z.string(),
  target: label,
  campaign: label,
  arm: label,
  coupon: label,
  prefix: label,
  steps: z.object({ source: steps, campaign: steps, coupon: steps }).optional(),
  value: z.number().nonnegative().optional(),
});

type Event = z.output<typeof eventSchema>;

/** Only names that the site knows are kept, apart from the coupon and the source. */
export function countSentEvent(site: Site, sender: Omit<Sender, "language">, sent: Event): Count[] {
  const event = {
    ...sent,
    page: isKnownPage(site, sent.page) ? sent.page : NOT_FOUND_PATH,
    target: [CHECKOUT_TARGET, ...PLATFORMS].find((known) => known === sent.target),
    campaign: site.campaigns.find(({ id }) => id === sent.campaign)?.id,
    coupon: toLabel(sent.coupon?.toUpperCase() ?? ""),
  };
  const language = site.languages.all.find(({ prefix }) => prefix === (sent.prefix ?? ""));
  return countEvent({ ...sender, language: language?.code ?? OTHER }, event);
}

function isKnownPage({ release }: Site, page: string): boolean {
  const isList = (parseListPath(page, release)?.page ?? Infinity) <= MAX_LIST_PAGE;
  const isArticle = findArticleKey(release.articles, page) !== undefined;
  return Object.hasOwn(release.pages, page) || isArticle || isList || page === SEARCH_PATH;
}
