import type { Attribution } from "../analytics/attribution.ts";
import { PERIODS, type Period } from "./quote.ts";

export interface CheckoutOrder {
  plan: string;
  period: Period;
  currency: string;
  seats?: number | undefined;
  coupon?: string | undefined;
  /** The sale that the page showed. The checkout hands it back with the order. */
  campaign?: string | undefined;
}

export function buildCheckoutLink(
  base: string,
  order: CheckoutOrder,
  attribution: Attribution,
): string {
  const { plan, period, currency, seats, coupon, campaign } = order;
  const own = Object.entries({
    plan,
    period: PERIODS[period].checkout,
    currency,
    seats,
    coupon,
    campaign,
  });
  const url = new URL(base);
  for (const [name, value] of [...own, ...attribution])
    if (value !== undefined) url.searchParams.set(name, String(value));
  return url.href;
}
