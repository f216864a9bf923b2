import { keepAttribution } from "#domain/analytics/attribution.ts";
import { grants } from "#domain/consent/settings.ts";
import { reconcileConsent } from "#domain/cookies/consent.ts";
import { randomId } from "#domain/random-id.ts";
import type { LoadedPage } from "../render/page.ts";
import { visibleCampaign } from "../render/visit.ts";

/** Brings the visitor's cookies in line with their consent and with what the page shows. */
export function syncCookies({ visit, campaign }: LoadedPage): void {
  const { jar, consent, site, now } = visit;
  reconcileConsent(jar, consent, site.config.consent.lifetimeDays);
  jar.mirror(consent, "country_code", visit.country);
  keepAttribution(visit.url.searchParams, jar, consent);

  const live = campaign ?? visibleCampaign(visit, "personal") ?? visibleCampaign(visit, "business");
  jar.mirror(consent, "nc", live?.endTimestamp.toString(), {
    until: live?.endTimestamp ?? now,
    now,
  });

  if (!grants(consent, "analytics")) return;
  jar.mirror(consent, "experiment", visit.arm?.name);
  if (site.config.integrations.pixel && !jar.get("nextbid"))
    jar.setIfAllowed(consent, "nextbid", randomId());
}
