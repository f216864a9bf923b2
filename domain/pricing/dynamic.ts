import * as z from "zod";
import type { PricingConfig } from "../config/pricing.ts";

export const DYNAMIC_PRICES_KEY = "prices:dynamic";

export const PRICES_QUERY = `query SitePrices($plans: [ID!]!, $currencies: [String!]!) {
  prices(plans: $plans, currencies: $currencies) { plan currency period amount }
}`;

const price = z.object({
  plan: z.string(),
  currency: z.string(),
  period: z.enum(["YEARLY", "MONTHLY"]),
  /** In hundredths. */
  amount: z.int().positive(),
});

export const dynamicPricesSchema = z.object({
  version: z.literal(1),
  prices: z.array(price).max(5000),
});
export type DynamicPrices = z.output<typeof dynamicPricesSchema>;

/** A price further than this from the configured one is a mistake, such as cents for dollars. */
const PLAUSIBLE_FACTOR = 3;

/** The configured plans at the service's prices, or what is wrong with those. It is all or nothing. */
export function applyDynamicPrices(
  pricing: PricingConfig,
  { prices }: DynamicPrices,
): PricingConfig | { problem: string } {
  const amounts = new Map<string, number>();
  let problem: string | undefined;
  for (const { plan, currency, period, amount } of prices) {
    const name = `${plan} ${currency} ${period}`;
    if ((amounts.get(name) ?? amount) !== amount) problem ??= `two prices for ${name}`;
    amounts.set(name, amount);
  }
  const replace = (name: string, own: number): number => {
    const amount = amounts.get(name);
    if (amount === undefined) problem ??= `no price for ${name}`;
    else if (amount > own * PLAUSIBLE_FACTOR || amount < own / PLAUSIBLE_FACTOR) {
      problem ??= `${amount} for ${name} is not within a factor of ${PLAUSIBLE_FACTOR} of ${own}`;
    }
    return amount ?? own;
  };
  const plans = pricing.plans.map((plan) => {
    const offered = Object.entries(plan.prices).filter(([currency]) =>
      pricing.currencies.includes(currency),
    );
    const replaced = offered.map(([currency, { month, year }]) => [
      currency,
      {
        month: month && replace(`${plan.id} ${currency} MONTHLY`, month),
        year: year && replace(`${plan.id} ${currency} YEARLY`, year),
      },
    ]);
    return { ...plan, prices: Object.fromEntries(replaced) };
  });
  return problem ? { problem } : { ...pricing, plans };
}
