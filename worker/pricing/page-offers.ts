import { isRunning } from "#domain/campaigns/schedule.ts";
import type { Audience } from "#domain/config/fields.ts";
import type { Section } from "#domain/content/sections.ts";
import { hasEnded } from "#domain/pricing/coupon.ts";
import { receiveCoupon, type HeldCoupons } from "#domain/pricing/held-coupons.ts";
import { buildOffer, type Offer } from "#domain/pricing/offer.ts";
import { findSoleAudience, readSelection } from "#domain/pricing/selection.ts";
import { shortHash } from "#domain/text/short-hash.ts";
import type { PageOffers } from "../render/page.ts";
import type { Visit } from "../render/visit.ts";

/** The offer for each audience whose plans the page shows, or else for the page's own audience. */
export function buildPageOffers(
  visit: Visit,
  page: { sections: readonly Section[]; audience: Audience },
): PageOffers {
  const { site, url, now, country, jar, campaigns } = visit;
  const shop = { pricing: site.pricing, campaigns };
  const plans = page.sections.filter((section) => section.type === "plans");
  const pageCodes = plans.flatMap(({ coupon }) => coupon ?? []);
  const held = pageCodes.reduce(
    (before, code) => receiveCoupon(before, { code, from: "page" }, visit, shop),
    visit.coupons,
  );
  // A saved copy may be read long after a coupon has run out.
  const codes = visit.purpose === "offline" ? [] : [...pageCodes, held.stored, held.other];
  const shopper = {
    now,
    country,
    pickedCurrency: jar.get("currency"),
    codes: codes.filter((code) => code !== undefined),
  };
  const offerFor = (fixed: Audience | undefined): Offer =>
    buildOffer(readSelection(url.searchParams, fixed, site.pricing.maxSeats), shopper, shop);

  const sole = findSoleAudience(site.pricing);
  const bySection = new Map(plans.map(({ audience }) => [audience, offerFor(audience ?? sole)]));
  const [main = offerFor(sole ?? page.audience), ...others] = bySection.values();
  const isShared = others.every(({ campaign }) => campaign === main.campaign);
  return { main, bySection, campaign: isShared ? main.campaign : undefined, held, pageCodes };
}

/** Changes whenever any page's offer to this visitor might, so that an open tab can ask cheaply. */
export function offerVersion(
  visit: Pick<Visit, "site" | "campaigns" | "now" | "country" | "jar">,
  { stored, other }: HeldCoupons,
): string {
  const { site, campaigns, now, country, jar } = visit;
  const running = campaigns.flatMap((campaign, at) => (isRunning(campaign, now) ? [at] : []));
  const ended = site.pricing.coupons.filter((coupon) => hasEnded(coupon, now)).length;
  return shortHash(
    [site.offerHash, running, ended, country, jar.get("currency"), stored, other].join(" "),
  );
}
