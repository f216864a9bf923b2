import type { PageState } from "#domain/page-data/page-state.ts";
import { shortHash } from "#domain/text/short-hash.ts";
import type { Site } from "../store/site.ts";
import { campaignFor } from "../visit/page-visit.ts";
import { tagsFor } from "../visit/tags.ts";
import type { PageOutcome } from "./outcome.ts";

export function yearOf(time: number): number {
  return new Date(time).getUTCFullYear();
}

/** Names a header and footer by all that they depend on, so that any isolate can render them again. */
export function sharedHash(site: Site, build: string, language: string, year: number): string {
  return shortHash(`${site.chromeVersion} ${build} ${language} ${year}`);
}

export function pageStateOf({ visit, view, frame, widget, campaign }: PageOutcome): PageState {
  const { exchange, site, isPrivate } = visit;
  const { consent, integrations, site: settings } = site.config;
  // Plans can be switched to the other audience, whose sale may be another.
  const saleEnd = Math.min(
    campaignFor(visit, "personal")?.endTimestamp ?? Infinity,
    campaignFor(visit, "business")?.endTimestamp ?? Infinity,
  );
  return {
    build: exchange.build.hash,
    production: exchange.production,
    now: visit.now,
    path: visit.path,
    template: view.template,
    matchPath: view.matchPath,
    prefix: visit.language.prefix,
    shared: sharedHash(site, exchange.build.hash, visit.language.code, yearOf(exchange.now)),
    isPrivate,
    isPreview: visit.preview?.isSigned === true,
    arm: visit.arm?.name,
    campaign: campaign?.id,
    saleEnd: saleEnd < Infinity ? saleEnd : undefined,
    consent: {
      policy: visit.policy,
      days: consent.lifetimeDays,
      scope: visit.scope,
      cookies: consent.cookies,
      alwaysGrantsAnalytics: consent.tagAnalyticsStorage === "always-granted",
      policyLink: frame.href(consent.widget.policyLink),
      ...widget,
    },
    tags: tagsFor(visit),
    pixel: exchange.production && !isPrivate ? integrations.pixel?.url : undefined,
    counts: integrations.counts.enabled && !isPrivate,
    fonts: settings.fonts,
    serviceWorker: settings.serviceWorker,
  };
}
