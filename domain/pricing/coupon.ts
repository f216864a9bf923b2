import { isLiveFor, type Viewer } from "../campaigns/schedule.ts";
import type { Campaign } from "../config/campaigns.ts";
import type { PricingConfig } from "../config/pricing.ts";
import { isSameCode } from "../coupons.ts";

/** What the site sells, and on which terms. */
export interface Shop {
  pricing: PricingConfig;
  /** Ranked: of two that overlap, the winner comes first. */
  campaigns: readonly Campaign[];
}

export interface Coupon {
  /** As the operator wrote it, if the site knows it. */
  code: string;
  /** The percentage that it gives this viewer now. Undefined when only the checkout knows. */
  discount: number | undefined;
  /** All the campaigns that had it are over. */
  hasExpired: boolean;
}

export function lookUpCoupon(code: string, viewer: Viewer, shop: Shop): Coupon {
  const standing = shop.pricing.coupons.filter((coupon) => isSameCode(code, coupon.code));
  const campaigns = shop.campaigns.filter((campaign) => isSameCode(code, campaign.coupon));
  const uses = [
    ...standing.map(({ code: written, audience = viewer.audience, discount }) => ({
      written,
      discount: audience === viewer.audience ? discount : 0,
    })),
    ...campaigns.map((campaign) => ({
      written: campaign.coupon,
      discount: isLiveFor(campaign, viewer) ? campaign.discount : 0,
    })),
  ];
  const [best] = uses.toSorted(byWorth);
  return {
    code: best?.written ?? code,
    discount: best?.discount,
    hasExpired:
      standing.length === 0 &&
      campaigns.length > 0 &&
      campaigns.every(({ endTimestamp }) => endTimestamp <= viewer.now),
  };
}

/** Larger known discounts come first, then unknown ones, then codes that give nothing. */
export function byWorth(first: Pick<Coupon, "discount">, second: Pick<Coupon, "discount">): number {
  return (second.discount ?? Number.MIN_VALUE) - (first.discount ?? Number.MIN_VALUE);
}
