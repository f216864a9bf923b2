import { keepAttribution } from "#domain/analytics/attribution.ts";
import { findLiveCampaign } from "#domain/campaigns/schedule.ts";
import { grants } from "#domain/consent/settings.ts";
import { reconcileConsent } from "#domain/cookies/consent.ts";
import { storeArms } from "#domain/experiments/assignment.ts";
import { randomId } from "#domain/random-id.ts";
import { storeCoupons } from "../middleware/coupons.ts";
import type { LoadedPage } from "../render/page.ts";

/** Brings the visitor's cookies in line with their consent and with what the page shows. */
export function syncCookies({ visit, offers }: LoadedPage): void {
  const { jar, consent, site, now, country, campaigns } = visit;
  reconcileConsent(jar, consent, site.config.consent.lifetimeDays);
  jar.mirror(consent, "country_code", country);
  keepAttribution(visit.url.searchParams, jar, consent);

  if (offers.held !== visit.coupons) storeCoupons(jar, offers.held);
  jar.remove("coupon_invalid");

  const [live] = ([offers.main.audience, "personal", "business"] as const).flatMap(
    (audience) => findLiveCampaign(campaigns, { now, country, audience }) ?? [],
  );
  jar.mirror(consent, "nc", live?.endTimestamp.toString(), {
    until: live?.endTimestamp ?? now,
    now,
  });

  if (!grants(consent, "analytics")) return;
  storeArms(jar, consent, visit.arms);
  if (site.config.integrations.pixel && !jar.get("nextbid"))
    jar.setIfAllowed(consent, "nextbid", randomId());
}
