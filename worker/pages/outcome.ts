import type { Campaign } from "#domain/config/campaigns.ts";
import { decideRoute } from "#domain/routing/decide.ts";
import type { Exchange } from "../exchange.ts";
import { countMissingPath } from "../store/missing-paths.ts";
import type { Site } from "../store/site.ts";
import { campaignFor, settleCookies, visitPage, type PageVisit } from "../visit/page-visit.ts";
import { openVisit } from "../visit/visit.ts";
import { loadView } from "./load-view.ts";
import type { LoadedView } from "./view.ts";

export interface PageOutcome extends LoadedView {
  kind: "page";
  visit: PageVisit;
  /** The campaign that is live for the page's audience. */
  campaign: Campaign | undefined;
}

export type Outcome =
  | PageOutcome
  | { kind: "redirect"; location: string; status: number; cookies: string[] };

/** The edge's decisions for an address. A page and its page data both come through here. */
export async function outcomeFor(exchange: Exchange, url: URL): Promise<Outcome> {
  const outcomeOn = async (site: Site): Promise<Outcome> => {
    const visitor = await openVisit(exchange, site, url);
    const decision = decideRoute(url, visitor.storedLanguage, {
      ...site.routing,
      languages: visitor.languages,
    });
    if (decision.kind === "redirect") {
      if (decision.coupon) visitor.jar.set("coupon", decision.coupon);
      const status = visitor.preview ? 302 : decision.status;
      return { kind: "redirect", location: decision.location, status, cookies: visitor.lines };
    }

    const visit = visitPage(visitor, decision.path, decision.language);
    const loaded = await loadView(visit);
    const campaign = campaignFor(visit, loaded.view.audience);
    settleCookies(visit, campaign);
    return { kind: "page", visit, campaign, ...loaded };
  };
  return exchange.reader.serve(
    exchange,
    outcomeOn,
    (outcome) => outcome.kind === "page" && outcome.view.template === "not-found",
  );
}

/** Counts a 404 for the operators' report, after the response has gone. */
export function noteIfMissing({ view, visit }: PageOutcome): void {
  const { exchange, site, path, purpose, isPrivate } = visit;
  const { enabled, dailyWriteBudget } = site.config.integrations.counts;
  const isAsked =
    purpose === "view" && exchange.request.method === "GET" && !site.release.pages[path];
  if (view.template === "not-found" && enabled && isAsked && !isPrivate) {
    exchange.later("missing-path-not-counted", countMissingPath(exchange, path, dailyWriteBudget));
  }
}
