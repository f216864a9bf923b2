import { BoundedCache } from "#domain/bounded-cache.ts";
import { rankCampaigns } from "#domain/campaigns/schedule.ts";
import type { Campaign } from "#domain/config/campaigns.ts";
import type { Documents } from "#domain/config/documents.ts";
import type { Experiment } from "#domain/config/experiments.ts";
import { indexLanguages } from "#domain/config/languages.ts";
import type { Languages } from "#domain/routing/languages.ts";
import type { PricingConfig } from "#domain/config/pricing.ts";
import type { Release } from "#domain/content/release.ts";
import { applyDynamicPrices } from "#domain/pricing/dynamic.ts";
import type { RoutingRules } from "#domain/routing/decide.ts";
import {
  buildRedirectTable,
  type RedirectRule,
  type RedirectTable,
} from "#domain/routing/redirect-rules.ts";
import { shortHash } from "#domain/text/short-hash.ts";
import { contentSecurityPolicy } from "../http/content-security-policy.ts";
import type { Frame } from "../view/frame.ts";
import type { KeptMarkup } from "../view/markup.ts";
import type { Snapshot } from "./document-set.ts";

/** In characters. The whole English site takes about three million. */
const PARTS_CAPACITY = 6_000_000;

/** One release under one configuration, with all that follows from them. Any change makes a new one. */
export interface Site {
  release: Release;
  config: Documents;
  languages: Languages;
  /** The winner of an overlap first. */
  campaigns: Campaign[];
  /** At the pricing service's prices, if there is one. */
  pricing: PricingConfig;
  experiment: Experiment | undefined;
  routing: RoutingRules;
  securityPolicy: string;
  /** Changes when the header or the footer might. */
  chromeVersion: string;
  /** By language code. */
  frames: Map<string, Frame>;
  /** Markup that depends on no visitor. */
  parts: BoundedCache<KeptMarkup>;
}

const tables = new WeakMap<readonly RedirectRule[], RedirectTable>();

/** A long list is indexed once, however often the other documents change. */
function tableOf(rules: readonly RedirectRule[]): RedirectTable {
  const table = tables.get(rules) ?? buildRedirectTable(rules);
  tables.set(rules, table);
  return table;
}

export function siteOf({ release, config, dynamicPrices, chromeSources }: Snapshot): Site {
  const languages = indexLanguages(config.languages);
  const priced =
    config.integrations.dynamicPricing &&
    dynamicPrices &&
    applyDynamicPrices(config.pricing, dynamicPrices);
  return {
    release,
    config,
    languages,
    campaigns: rankCampaigns(config.campaigns),
    pricing: priced && !("problem" in priced) ? priced : config.pricing,
    experiment: config.experiments.experiments.find(({ active }) => active),
    routing: {
      languages,
      site: config.site,
      redirects: [config.redirects.redirects, release.redirects].map(tableOf),
    },
    securityPolicy: contentSecurityPolicy(config),
    chromeVersion: shortHash(release.id + chromeSources),
    frames: new Map(),
    parts: new BoundedCache(PARTS_CAPACITY),
  };
}

/** For links made where there is no visitor's request to go by. */
export function publicOriginOf({ config, release }: Site): string {
  return config.site.origin ?? `https://${release.brand.domain}`;
}

/** The origin of canonical addresses, the sitemap and the feed. */
export function originOf({ config }: Site, url: URL): string {
  return config.site.origin ?? url.origin;
}
