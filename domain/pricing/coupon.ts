import { isLiveFor, type Viewer } from "../campaigns/schedule.ts";
import type { Campaign } from "../config/campaigns.ts";
import type { PricingConfig, StandingCoupon } from "../config/pricing.ts";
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
  /** Every campaign and standing coupon that had it is over. */
  hasExpired: boolean;
}

export function lookUpCoupon(code: string, viewer: Viewer, shop: Shop): Coupon {
  const standing = shop.pricing.coupons.filter((coupon) => isSameCode(code, coupon.code));
  const campaigns = shop.campaigns.filter((campaign) => isSameCode(code, campaign.coupon));
  const uses = [
    ...standing.map((coupon) => ({
      written: coupon.code,
      discount:
        (coupon.audience ?? viewer.audience) === viewer.audience && !hasEnded(coupon, viewer.now)
          ? coupon.discount
          : 0,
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
      uses.length > 0 && [...standing, ...campaigns].every((one) => hasEnded(one, viewer.now)),
  };
}

export function hasEnded(
  { endTimestamp }: Pick<StandingCoupon, "endTimestamp">,
  now: number,
): boolean {
  return endTimestamp !== undefined && endTimestamp <= now;
}

/** Larger known discounts come first, then unknown ones, then codes that give nothing. */
export function byWorth(first: Pick<Coupon, "discount">, second: Pick<Coupon, "discount">): number {
  return (second.discount ?? Number.MIN_VALUE) - (first.discount ?? Number.MIN_VALUE);
}
