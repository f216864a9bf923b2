import { isLiveFor, findLiveCampaign, type Viewer } from "../campaigns/schedule.ts";
import type { Campaign } from "../config/campaigns.ts";
import type { PricingConfig } from "../config/pricing.ts";
import { pickBestCoupon, type Coupon } from "../coupons.ts";

export interface CouponSources {
  /** A creator page's own coupon. */
  page: string | undefined;
  /** From the visitor's cookie. */
  visitor: string | undefined;
}

/** The coupon that this viewer's checkout links carry, with its discount where the site knows it. */
export function chooseCoupon(
  sources: CouponSources,
  viewer: Viewer,
  campaigns: readonly Campaign[],
  configured: PricingConfig["coupons"],
): Coupon | undefined {
  const findDiscount = (code: string): number | undefined => {
    const isSame = (other?: string): boolean =>
      other?.length === code.length && other.toLowerCase() === code.toLowerCase();
    const applicable = [
      ...configured
        .filter((coupon) => isSame(coupon.code))
        .map(({ audience = viewer.audience, discount }) =>
          audience === viewer.audience ? discount : 0,
        ),
      ...campaigns
        .filter((campaign) => isSame(campaign.coupon))
        .map((campaign) => (isLiveFor(campaign, viewer) ? campaign.discount : 0)),
    ];
    if (applicable.length === 0 || applicable.includes(undefined)) return undefined;
    return Math.max(...applicable.map((discount) => discount ?? 0));
  };

  const codes = [sources.page, sources.visitor, findLiveCampaign(campaigns, viewer)?.coupon];
  const coupons = codes.flatMap((code) => (code ? [{ code, discount: findDiscount(code) }] : []));
  // Leave out a coupon that is known to give nothing, such as that of an ended campaign.
  return pickBestCoupon(coupons.filter(({ discount }) => discount !== 0));
}
