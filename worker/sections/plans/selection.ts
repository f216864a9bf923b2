import { readAttribution, type Attribution } from "#domain/analytics/attribution.ts";
import type { Audience } from "#domain/config/fields.ts";
import type { SectionOf } from "#domain/content/sections.ts";
import { isCouponCode, type Coupon } from "#domain/coupons.ts";
import { chooseCurrency } from "#domain/pricing/currency.ts";
import { chooseCoupon } from "#domain/pricing/offer.ts";
import { clampSeats, type Period } from "#domain/pricing/quote.ts";
import { toViewer, type Visit } from "../../render/visit.ts";

/** What the switches, the cookies and the live campaign add up to. */
export interface Selection {
  audience: Audience;
  period: Period;
  seats: number;
  currency: string;
  coupon: Coupon | undefined;
  attribution: Attribution;
}

export function readSelection(section: SectionOf<"plans">, visit: Visit): Selection {
  const { site, jar, country } = visit;
  const query = visit.url.searchParams;
  const audience =
    section.audience ?? (query.get("audience") === "business" ? "business" : "personal");
  const coupons = { page: section.coupon, visitor: jar.all("coupon").find(isCouponCode) };
  return {
    audience,
    period: query.get("period") === "month" ? "month" : "year",
    seats: audience === "business" ? clampSeats(query.get("seats"), site.pricing.maxSeats) : 1,
    currency: chooseCurrency(site.pricing, audience, {
      country,
      pickedCurrency: jar.get("currency"),
    }),
    coupon: chooseCoupon(coupons, toViewer(visit, audience), visit.campaigns, site.pricing.coupons),
    attribution: readAttribution(query, jar, visit.consent),
  };
}
