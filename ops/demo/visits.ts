import type { Sender } from "#domain/analytics/count-event.ts";
import { CHECKOUT_TARGET, PLANS_EVENT, type CountedEvent } from "#domain/analytics/events.ts";
import { advanceVisit, openVisit } from "#domain/analytics/funnel.ts";
import type { Source } from "#domain/analytics/visit.ts";
import type { VitalName } from "#domain/analytics/vitals.ts";
import { PLATFORMS } from "#domain/platform.ts";
import { byRank, type Random, type Weighted } from "./random.ts";

interface Offer {
  campaign: string;
  coupon: string;
}

/** What made-up visits are drawn from. */
export interface Audience {
  pages: Weighted<string>;
  plansPage: string;
  hasDownloads: boolean;
  sources: Weighted<Source>;
  countries: Weighted<string>;
  languages: Weighted<string>;
  offers: Weighted<Offer>;
}

export interface MadeUpVisit extends Sender, Offer {
  /** In the order viewed. The last is the plans page, if the visit saw the plans. */
  pages: string[];
  sawPlans: boolean;
  checkoutClicks: number;
  download: string | undefined;
  vitals: Record<VitalName, number>;
}

const DEVICES = byRank(["desktop", "phone", "tablet"]);
const DOWNLOADS = byRank(PLATFORMS);
const CLICKS: Weighted<number> = [
  [0, 80],
  [1, 16],
  [2, 4],
];

export function makeUpVisit(random: Random, audience: Audience): MadeUpVisit {
  const offer = random.pick(audience.offers);
  const device = random.pick(DEVICES);
  const pages = [random.pick(audience.pages)];
  while (pages.length < 8 && random.chance(0.5)) pages.push(random.pick(audience.pages));
  const sawPlans = random.chance(offer.coupon ? 0.45 : 0.3);
  const slowness = device === "desktop" ? 1 : 1.5;
  return {
    ...offer,
    source: random.pick(audience.sources),
    country: random.pick(audience.countries),
    language: random.pick(audience.languages),
    device,
    pages: sawPlans ? [...pages, audience.plansPage] : pages,
    sawPlans,
    checkoutClicks: sawPlans ? random.pick(CLICKS) : 0,
    download: audience.hasDownloads && random.chance(0.06) ? random.pick(DOWNLOADS) : undefined,
    vitals: {
      LCP: Math.round(random.skewed(1100 * slowness)),
      INP: Math.round(random.skewed(70 * slowness)),
      CLS: Math.round(random.skewed(15)),
    },
  };
}

/** The events that a browser would send for a visit. */
export function listEvents(made: MadeUpVisit): CountedEvent[] {
  const { pages, campaign, coupon } = made;
  let visit = openVisit(undefined, made.source, 0);
  const take = (
    step: Parameters<typeof advanceVisit>[1],
    fields: Pick<CountedEvent, "name" | "target"> & { page?: string },
  ): CountedEvent => {
    const advanced = advanceVisit(visit, step, made);
    visit = advanced.visit;
    return { page: pages.at(-1) ?? "", ...fields, campaign, coupon, steps: advanced.steps };
  };
  return [
    ...pages.map((page) => take("visits", { name: "page_view", page })),
    ...(made.download ? [take("visits", { name: "download", target: made.download })] : []),
    ...(made.sawPlans ? [take("plans", { name: PLANS_EVENT })] : []),
    ...Array.from({ length: made.checkoutClicks }, () =>
      take("checkouts", { name: "click", target: CHECKOUT_TARGET }),
    ),
    ...Object.entries(made.vitals).map(([name, value]) => ({ name, page: "", value })),
  ];
}
