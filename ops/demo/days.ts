import { countEvent } from "#domain/analytics/count-event.ts";
import { countBySource } from "#domain/analytics/funnel.ts";
import { addDays, listDays } from "#domain/analytics/period.ts";
import { Tally } from "#domain/analytics/tally.ts";
import { DIRECT_SOURCE, type Source } from "#domain/analytics/visit.ts";
import { isGoalForm } from "#domain/config/experiments.ts";
import type { Release } from "#domain/content/release.ts";
import { listForms } from "#domain/forms/routes.ts";
import { countArm, drawArmTag } from "./experiment.ts";
import { makeUpOrders, type MadeUpOrder } from "./orders.ts";
import { byRank, Random } from "./random.ts";
import { listEvents, makeUpVisit, type Audience, type MadeUpVisit } from "./visits.ts";

const DEMO_DAYS = 60;
const VISITS_A_DAY = 500;
/** The made-up sale runs between these many days ago. */
const SALE = { from: 13, to: 6 };

export interface DemoDay {
  day: string;
  visits: MadeUpVisit[];
  tally: Tally;
  orders: MadeUpOrder[];
}

const referral = (host: string): Source => ({ ...DIRECT_SOURCE, source: host, referrer: host });
const tagged = (source: string, medium: string, campaign: string): Source => ({
  ...DIRECT_SOURCE,
  source,
  medium,
  campaign,
});

/** Every name that is not the site's own says that it is a demonstration. */
function buildAudience(
  { pages, articles, links }: Release,
  isSale: boolean,
  hasDownloads: boolean,
): Audience {
  const listed = Object.keys(pages).filter((path) => pages[path]?.visibility === "public");
  const posts = Object.keys(articles).map((slug) => `/blog/${slug}`);
  const mailing = tagged("demo-newsletter", "email", isSale ? "demo-sale" : "demo-monthly");
  const none = { campaign: "", coupon: "" };
  return {
    pages: byRank([...listed.toSorted((one, other) => one.length - other.length), ...posts]),
    plansPage: links.plans.replace(/[?#].*/, ""),
    hasDownloads,
    sources: [
      [referral("demo-search.example"), 38],
      [DIRECT_SOURCE, 27],
      [mailing, isSale ? 40 : 8],
      [tagged("demo-ads", "cpc", "demo-brand"), 12],
      [tagged("demo-channel", "video", "demo-review"), 7],
      [referral("demo-forum.example"), 5],
    ],
    countries: byRank(["US", "DE", "GB", "FR", "NL", "CA", "SE", "BR", "JP", "AU"]),
    languages: [
      ["en", 9],
      ["de", 1],
    ],
    offers: isSale
      ? [[{ campaign: "demo-sale", coupon: "DEMO30" }, 1]]
      : [
          [none, 19],
          [{ ...none, coupon: "DEMO10" }, 1],
        ],
  };
}

/** Made-up traffic for the days before `today`, which is left to real visits. */
export function makeUpDays(release: Release, today: string, hasDownloads = true): DemoDay[] {
  const random = new Random(1);
  const days = listDays({ from: addDays(today, -DEMO_DAYS), to: addDays(today, -1) });
  return days.map((day, at) => {
    const isSale = DEMO_DAYS - at <= SALE.from && DEMO_DAYS - at >= SALE.to;
    const isWeekend = new Date(day).getUTCDay() % 6 === 0;
    const level = (isSale ? 1.6 : 1) * (isWeekend ? 0.7 : 1) * (0.9 + random.next() / 5 + at / 300);
    const audience = buildAudience(release, isSale, hasDownloads);
    const visits = Array.from({ length: VISITS_A_DAY * level }, () =>
      makeUpVisit(random, audience),
    );
    const tally = countDay(random, visits, listLeadForms(release));
    const orders = visits.flatMap((visit) => {
      const arm = drawArmTag(random, visit);
      if (arm) tally.add(countArm(arm, visit));
      return makeUpOrders(random, visit, arm);
    });
    return { day, visits, tally, orders };
  });
}

/** The forms that get the made-up leads: sales and contact if the site has them. */
function listLeadForms(release: Release): string[] {
  const names = listForms(release)
    .map(({ name }) => name)
    .filter(isGoalForm);
  return [
    ...new Set([...["sales", "contact"].filter((name) => names.includes(name)), ...names]),
  ].slice(0, 2);
}

function countDay(random: Random, visits: MadeUpVisit[], formNames: string[]): Tally {
  const tally = new Tally().add([["demo", "days", "count"]]);
  const [forms, choices] = [byRank(formNames), byRank(["accept", "reject", "selection"])];
  for (const visit of visits) {
    tally.add(listEvents(visit).flatMap((event) => countEvent(visit, event)));
    if (random.chance(0.012) && formNames.length > 0)
      tally.add([["leads", random.pick(forms), "count"], ...countBySource(visit.source, "leads")]);
    if (random.chance(0.4)) tally.add([["consent", random.pick(choices), "count"]]);
    if (random.chance(0.01)) tally.add([["missingPaths", "/demo-broken-link", "count"]]);
  }
  return tally;
}
