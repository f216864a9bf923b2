import type { PageState } from "#domain/page-data/page-state.ts";
import { shortHash } from "#domain/text/short-hash.ts";
import { tagSettings } from "../analytics/tags.ts";
import type { AppContext } from "../middleware/context.ts";
import type { LoadedPage } from "../render/page.ts";
import { visibleCampaign } from "../render/visit.ts";
import type { Site } from "../storage/site.ts";

export function utcYear(time: number): number {
  return new Date(time).getUTCFullYear();
}

/** Names a header and footer by all that they depend on, so that any isolate can render them again. */
export function sharedHash(site: Site, build: string, language: string, year: number): string {
  return shortHash(`${site.layoutHash} ${build} ${language} ${year}`);
}

/** What the browser's script is told about the page. */
export function buildPageState(c: AppContext, page: LoadedPage): PageState {
  const { build, production, now, cookies } = c.var;
  const { visit, context, widget, campaign } = page;
  const { site, isPrivate } = visit;
  const { consent, integrations, site: settings } = site.config;
  // Plans can be switched to the other audience, which may have another campaign.
  const firstEnd = Math.min(
    visibleCampaign(visit, "personal")?.endTimestamp ?? Infinity,
    visibleCampaign(visit, "business")?.endTimestamp ?? Infinity,
  );
  return {
    build: build.hash,
    production,
    now: visit.now,
    path: visit.path,
    template: page.template,
    matchPath: page.matchPath,
    prefix: visit.language.prefix,
    shared: sharedHash(site, build.hash, visit.language.code, utcYear(now)),
    isPrivate,
    isPreview: visit.preview?.isSigned === true,
    arm: visit.arm?.name,
    campaign: campaign?.id,
    saleEnd: firstEnd < Infinity ? firstEnd : undefined,
    consent: {
      policy: visit.policy,
      days: consent.lifetimeDays,
      scope: cookies.scope,
      cookies: consent.cookies,
      alwaysGrantsAnalytics: consent.tagAnalyticsStorage === "always-granted",
      policyLink: context.href(consent.widget.policyLink),
      ...widget,
    },
    tags: tagSettings(c, visit),
    pixel: production && !isPrivate ? integrations.pixel?.url : undefined,
    counts: integrations.counts.enabled && !isPrivate,
    fonts: settings.fonts,
    serviceWorker: settings.serviceWorker,
  };
}
