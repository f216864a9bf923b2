import type { PricingConfig } from "../config/pricing.ts";
import { createFormat } from "../text/format.ts";
import { SOURCE_LANGUAGE } from "../text/localised.ts";
import { checkPlanPlaceholder } from "./check-placeholders.ts";
import { FREE_ID, namePlan, readPlaceholder, type Reader } from "./placeholders.ts";

const FIELD_LABELS = {
  name: "Name",
  size: "Size",
  month: "Monthly price",
  year: "Yearly price",
  yearPerMonth: "Yearly price, per month",
};

export interface PlanPlaceholder {
  /** Without its braces. */
  name: string;
  /** The plan's name. */
  plan: string;
  label: string;
  value: string;
}

/** For operators' tools, which speak English and show the default currency. */
export function createOperatorReader(pricing: PricingConfig): Reader {
  const { defaultCurrency, zeroFractionCurrencies } = pricing;
  return {
    language: SOURCE_LANGUAGE,
    format: createFormat(SOURCE_LANGUAGE, zeroFractionCurrencies),
    currencies: { personal: defaultCurrency, business: defaultCurrency },
    names: { free: "Free", business: "Business" },
  };
}

/** Those that have a value in every currency, plan by plan. */
export function listPlanPlaceholders(pricing: PricingConfig): PlanPlaceholder[] {
  const reader = createOperatorReader(pricing);
  const read = (name: string): string => readPlaceholder(name, pricing, reader) ?? "";
  const ids = new Set([FREE_ID, ...pricing.plans.map(({ id }) => id)]);
  return [...ids].flatMap((id) =>
    Object.entries(FIELD_LABELS).flatMap(([field, label]) => {
      const name = `plan.${id}.${field}`;
      if (checkPlanPlaceholder(name, pricing)) return [];
      return { name, plan: read(`plan.${id}.name`), label, value: read(name) };
    }),
  );
}

/** In English and by id, for the plans that have a name of their own. */
export function listPlanNames(pricing: PricingConfig): Record<string, string> {
  const reader = createOperatorReader(pricing);
  const named = pricing.plans.filter(({ name }) => name);
  return Object.fromEntries(named.map((plan) => [plan.id, namePlan(plan, pricing, reader)]));
}
