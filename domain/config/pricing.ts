import * as z from "zod";
import { withCode } from "../problems.ts";
import {
  audience,
  clearable,
  countryCode,
  couponCode,
  currencyCode,
  identifier,
  percent,
  version,
  webAddress,
} from "./fields.ts";

const hundredths = z.int(withCode("invalid_price")).positive();

const planSchema = z.object({
  id: identifier,
  audience,
  storageGb: z.int().positive(),
  featured: z.boolean().default(false),
  /** For business plans, per user. */
  prices: z.record(currencyCode, z.object({ month: hundredths.optional(), year: hundredths })),
});

const countryMap = z.record(countryCode, currencyCode).default({});

export const pricingSchema = z
  .object({
    version,
    defaultCurrency: currencyCode.default("USD"),
    /** Whose currency a visitor from an unknown country sees. */
    defaultCountry: countryCode.default("US"),
    currencies: z.array(currencyCode).min(1).default(["USD"]),
    zeroFractionCurrencies: z.array(currencyCode).default([]),
    countryCurrencies: countryMap,
    businessCountryCurrencies: countryMap,
    checkout: clearable(z.object({ personal: webAddress, business: webAddress })),
    freeStorageGb: z.int().positive().optional(),
    maxSeats: z.int().positive().default(250),
    plans: z.array(planSchema).default([]),
    /** Standing coupons whose discount the site may show. The checkout must know them too. */
    coupons: z
      .array(z.object({ code: couponCode, discount: percent, audience: clearable(audience) }))
      .default([]),
  })
  .check(({ value: pricing, issues }) => {
    const refuse = (path: PropertyKey[], message: string): void => {
      issues.push({ code: "custom", path, message, input: pricing });
    };
    const offered = `expected one of "currencies" (${pricing.currencies.join(", ")})`;
    if (!pricing.currencies.includes(pricing.defaultCurrency)) refuse(["defaultCurrency"], offered);
    for (const map of ["countryCurrencies", "businessCountryCurrencies"] as const) {
      for (const [country, currency] of Object.entries(pricing[map])) {
        if (!pricing.currencies.includes(currency)) refuse([map, country], offered);
      }
    }
    for (const [at, plan] of pricing.plans.entries()) {
      const missing = pricing.currencies.filter((currency) => !plan.prices[currency]);
      if (missing.length > 0)
        refuse(["plans", at, "prices"], `expected a price in ${missing.join(", ")}`);
    }
    if (pricing.plans.length > 0 && !pricing.checkout) {
      refuse(["checkout"], "expected the personal and business checkout addresses");
    }
  });

export type Plan = z.output<typeof planSchema>;
export type PricingConfig = z.output<typeof pricingSchema>;
