import { findLiveCampaign } from "../campaigns/schedule.ts";
import type { Campaign } from "../config/campaigns.ts";
import type { Plan } from "../config/pricing.ts";
import { isSameCode } from "../coupons.ts";
import type { CheckoutOrder } from "./checkout.ts";
import { byWorth, lookUpCoupon, type Coupon, type Shop } from "./coupon.ts";
import { chooseCurrency } from "./currency.ts";
import { calculateQuote, type Quote } from "./quote.ts";
import type { Selection } from "./selection.ts";

export interface Shopper {
  now: number;
  country: string;
  pickedCurrency: string | undefined;
  /** The page's codes and then the visitor's. Of two that give the same, the earlier is used. */
  codes: readonly string[];
}

export interface PricedPlan {
  plan: Plan;
  quote: Quote;
  /** What the checkout link asks for. There is none while the number of seats is not valid. */
  order: CheckoutOrder | undefined;
}

/** All that a page says about money. Banner, heading, notes, cards and links render from it alone. */
export interface Offer extends Selection {
  currency: string;
  /** The one that prices and links use. */
  coupon: Coupon | undefined;
  /** The other codes at hand, which the page names with the reason. */
  unused: Coupon[];
  /** The live campaign, unless the visitor is getting something else than it promises. */
  campaign: Campaign | undefined;
  /** The live campaign when they are. */
  displacedCampaign: Campaign | undefined;
  plans: PricedPlan[];
}

export function buildOffer(selection: Selection, shopper: Shopper, shop: Shop): Offer {
  const { audience, period, seats, chosenCoupon } = selection;
  const viewer = { now: shopper.now, country: shopper.country, audience };
  const live = findLiveCampaign(shop.campaigns, viewer);
  const coupons = [...shopper.codes, ...(live?.coupon ? [live.coupon] : [])]
    .filter((code, at, all) => all.findIndex((other) => isSameCode(code, other)) === at)
    .map((code) => lookUpCoupon(code, viewer, shop))
    .toSorted(byWorth);
  const coupon =
    coupons.find(
      ({ code, discount }) => discount === undefined && isSameCode(code, chosenCoupon),
    ) ?? coupons.find(({ discount }) => discount !== 0);
  const isDisplaced = live !== undefined && !keepsPromise(live, coupon);
  const campaign = isDisplaced ? undefined : live;
  const currency = chooseCurrency(shop.pricing, audience, shopper);

  const price = (plan: Plan): PricedPlan[] => {
    const { discount, code } = coupon ?? {};
    const quote = calculateQuote({ plan, currency, period, seats: seats ?? 1, discount });
    if (!quote) return [];
    const quantity = audience === "business" ? seats : undefined;
    const order = { plan: plan.id, period: quote.period, currency, seats: quantity, coupon: code };
    return [{ plan, quote, order: seats ? { ...order, campaign: campaign?.id } : undefined }];
  };
  return {
    ...selection,
    currency,
    coupon,
    unused: coupons.filter((one) => one !== coupon),
    campaign,
    displacedCampaign: isDisplaced ? live : undefined,
    plans: shop.pricing.plans.filter((plan) => plan.audience === audience).flatMap(price),
  };
}

/** A campaign promises its discount, or else its coupon. One without a coupon promises nothing. */
function keepsPromise({ coupon: code, discount }: Campaign, used: Coupon | undefined): boolean {
  if (!code) return true;
  return discount ? discount === used?.discount : isSameCode(code, used?.code);
}
