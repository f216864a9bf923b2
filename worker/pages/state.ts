import { isRunning } from "#domain/campaigns/schedule.ts";
import type { Campaign } from "#domain/config/campaigns.ts";
import { isSameCode } from "#domain/coupons.ts";
import type { ArmState } from "#domain/experiments/memory.ts";
import { armKey, armTag } from "#domain/experiments/runs.ts";
import type { PageState } from "#domain/page-data/page-state.ts";
import { hasEnded } from "#domain/pricing/coupon.ts";
import { isPricePlaceholder } from "#domain/pricing/placeholders.ts";
import { shortHash } from "#domain/text/short-hash.ts";
import { tagState } from "../analytics/tags.ts";
import type { AppContext } from "../middleware/context.ts";
import { offerVersion } from "../pricing/page-offers.ts";
import type { RenderContext } from "../render/context.tsx";
import type { LoadedPage } from "../render/page.ts";
import type { Site } from "../storage/site.ts";

export function utcYear(time: number): number {
  return new Date(time).getUTCFullYear();
}

/** Names a header and footer by all that they depend on, so that any isolate can render them again. */
export function sharedHash(site: Site, build: string, language: string, year: number): string {
  return shortHash(`${site.layoutHash} ${build} ${language} ${year}`);
}

/** Follows `sharedHash` where the menus or the interface texts quote a plan, since they then depend on more. */
export function quotesSuffix({ interfaceQuotes, filler }: RenderContext): string {
  if (interfaceQuotes.length === 0) return "";
  const { personal, business } = filler.reader.currencies;
  const values = shortHash(interfaceQuotes.map((name) => filler.read(name)).join());
  return interfaceQuotes.some(isPricePlaceholder)
    ? `-${values}-${personal}-${business}`
    : `-${values}`;
}

/** What the browser's script is told about the page. */
export function buildPageState(c: AppContext, page: LoadedPage): PageState {
  const { build, production, now, cookies } = c.var;
  const { visit, context, widget, offers } = page;
  const { site, isPrivate } = visit;
  const { consent, integrations, site: settings } = site.config;
  const firstEnd = findFirstEnd(page);
  return {
    build: build.hash,
    production,
    now: visit.now,
    path: visit.path,
    template: page.template,
    matchPath: page.matchPath,
    prefix: visit.language.prefix,
    shared: sharedHash(site, build.hash, visit.language.code, utcYear(now)) + quotesSuffix(context),
    isPrivate,
    isPreview: visit.preview?.isSigned === true,
    arm: (page.arm ?? visit.arms[0]?.arm)?.name,
    arms: describeArms(page),
    campaign: offers.main.campaign?.id,
    coupon: offers.main.coupon?.code,
    saleEnd: firstEnd < Infinity ? firstEnd : undefined,
    quotes: describeQuotes(page),
    offerVersion: visit.purpose === "offline" ? undefined : offerVersion(visit, offers.held),
    consent: {
      policy: visit.policy,
      days: consent.lifetimeDays,
      scope: cookies.scope,
      cookies: site.cookies,
      alwaysGrantsAnalytics: consent.tagAnalyticsStorage === "always-granted",
      policyLink: context.href(consent.widget.policyLink),
      ...widget,
    },
    ...tagState(c, visit),
    services: site.servicesHash,
    counts: integrations.counts.enabled && !isPrivate,
    personal: site.personalParameters,
    fonts: settings.fonts,
    serviceWorker: settings.serviceWorker,
  };
}

/** A visitor's coupon may be a standing one, or that of a campaign with no banner, so its end counts too. */
function findFirstEnd({ visit, offers }: LoadedPage): number {
  const all = [offers.main, ...offers.bySection.values()];
  const isUsed = (code: string | undefined): boolean =>
    all.some(({ coupon }) => coupon && isSameCode(coupon.code, code));
  const isShown = (campaign: Campaign): boolean =>
    all.some((offer) => [offer.campaign, offer.displacedCampaign].includes(campaign)) ||
    isUsed(campaign.coupon);
  const shown = visit.campaigns.filter((one) => isRunning(one, visit.now) && isShown(one));
  const standing = visit.site.pricing.coupons.filter(
    (one) => !hasEnded(one, visit.now) && isUsed(one.code),
  );
  return Math.min(...[...shown, ...standing].map(({ endTimestamp = Infinity }) => endTimestamp));
}

function describeQuotes({ quotes, context }: LoadedPage): PageState["quotes"] {
  const names = [...quotes, ...context.interfaceQuotes];
  if (names.length === 0) return undefined;
  return Object.fromEntries(names.map((name) => [name, context.filler.read(name)]));
}

function describeArms({ visit, arm: shown }: LoadedPage): ArmState[] | undefined {
  if (visit.arms.length === 0 || visit.purpose === "offline") return undefined;
  return visit.arms.map(({ run, arm }) => ({
    name: arm.name,
    key: armKey(run, arm),
    tag: armTag(run, arm),
    goal: run.form ? `form:${run.form}` : run.goal,
    isShown: arm === shown,
  }));
}
