import { isRunning, findLiveCampaign, type Viewer } from "#domain/campaigns/schedule.ts";
import type { Campaign } from "#domain/config/campaigns.ts";
import type { Audience } from "#domain/config/fields.ts";
import type { Language } from "#domain/routing/languages.ts";
import { grants } from "#domain/consent/settings.ts";
import { reconcileConsent } from "#domain/cookies/consent.ts";
import { listArms, assignArm, type Arm } from "#domain/analytics/experiments.ts";
import { PURPOSE_HEADER, CAMPAIGN_ENDED_HEADER } from "#domain/page-data/page-state.ts";
import { detectDevice, type Device } from "#domain/platform.ts";
import { randomId } from "#domain/random-id.ts";
import type { FormAttempt } from "../forms/attempt.ts";
import { TOKEN_PARAMETERS } from "../http/signed-tokens.ts";
import type { Visit } from "./visit.ts";

/** A visit to one page. */
export interface PageVisit extends Visit {
  /** Without the language prefix. */
  path: string;
  language: Language;
  /** `offline` asks for a copy to keep, which shows no sale and no banner. */
  purpose: "view" | "prefetch" | "offline";
  device: Device;
  arm: Arm | undefined;
  /** Every campaign, the winner of an overlap first. */
  campaigns: readonly Campaign[];
  /** Those of them whose window is open, which spares each later question the whole list. */
  running: readonly Campaign[];
  isPrivate: boolean;
  /** A form that comes back to be corrected. */
  attempt?: FormAttempt | undefined;
}

export function visitPage(visit: Visit, path: string, language: Language): PageVisit {
  const { site, url, preview } = visit;
  const { headers } = visit.exchange.request;
  const asked = headers.get(PURPOSE_HEADER) ?? headers.get("Sec-Purpose");
  const purpose = asked === "offline" ? asked : asked?.startsWith("prefetch") ? "prefetch" : "view";
  const ended = purpose === "offline" ? Infinity : Number(headers.get(CAMPAIGN_ENDED_HEADER));
  // Closed rather than left out, so that their coupons are still known to be worth nothing.
  const closed = (campaign: Campaign): Campaign =>
    campaign.endTimestamp > ended ? campaign : { ...campaign, endTimestamp: 0 };
  const campaigns = ended ? site.campaigns.map(closed) : site.campaigns;
  const device = detectDevice(headers.get("User-Agent") ?? "");
  return {
    ...visit,
    path,
    language,
    purpose,
    device,
    arm: armOf(visit, device),
    campaigns,
    running: campaigns.filter((campaign) => isRunning(campaign, visit.now)),
    isPrivate:
      preview?.isSigned === true ||
      site.release.pages[path]?.visibility === "private" ||
      TOKEN_PARAMETERS.some((name) => url.searchParams.has(name)),
  };
}

function armOf({ site, preview, consent, jar }: Visit, device: Device): Arm | undefined {
  if (preview?.isSigned) {
    return site.config.experiments.experiments
      .flatMap(listArms)
      .find(({ name }) => name === preview.arm);
  }
  if (!site.experiment || device === "bot" || !grants(consent, "analytics")) return undefined;
  return assignArm(site.experiment, jar.get("experiment"), Math.random);
}

export function viewerOf({ now, country }: Visit, audience: Audience): Viewer {
  return { now, country, audience };
}

export function campaignFor(visit: PageVisit, audience: Audience): Campaign | undefined {
  return findLiveCampaign(visit.running, viewerOf(visit, audience));
}

/** Brings the visitor's cookies in line with their consent and with what the page shows. */
export function settleCookies(visit: PageVisit, shown: Campaign | undefined): void {
  const { jar, consent, site, now } = visit;
  reconcileConsent(jar, consent, site.config.consent.lifetimeDays);
  jar.mirror(consent, "country_code", visit.country);

  const end = (shown ?? campaignFor(visit, "personal") ?? campaignFor(visit, "business"))
    ?.endTimestamp;
  jar.mirror(consent, "nc", end?.toString(), { until: end ?? now, now });
  if (!grants(consent, "analytics")) return;
  jar.mirror(consent, "experiment", visit.arm?.name);
  if (site.config.integrations.pixel && !jar.get("nextbid"))
    jar.setIfAllowed(consent, "nextbid", randomId());
}
