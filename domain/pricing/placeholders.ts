import type { Plan, PricingConfig } from "../config/pricing.ts";
import type { Format } from "../text/format.ts";
import { pickText } from "../text/localised.ts";
import { fillMarks, markPlaceholders, parsePlanPlaceholder } from "../text/plan-marks.ts";
import type { Currencies } from "./currency.ts";
import { calculateQuote, needsDecimals } from "./quote.ts";

/** Stands for the free card, unless a plan has this id. */
export const FREE_ID = "free";
/** What a visitor sees where the plan or its price is gone. */
export const NO_VALUE = "–";

const PRICE_FIELDS = ["month", "year", "yearPerMonth"];
const GIGABYTE_IN: Record<string, number> = { kb: 1e6, mb: 1e3, gb: 1 };

/** Whom a placeholder is filled for. */
export interface Reader {
  language: string;
  format: Format;
  currencies: Currencies;
  /** What the interface calls the cards that have no name of their own. */
  names: { free: string; business: string };
}

export function isPricePlaceholder(name: string): boolean {
  return PRICE_FIELDS.includes(parsePlanPlaceholder(name)?.field ?? "");
}

/** The plan that an id names. The free card counts as one without prices. */
export function findQuotedPlan(pricing: PricingConfig, id: string): Plan | undefined {
  const { plans, free, freeStorageGb: storageGb } = pricing;
  const found = plans.find((plan) => plan.id === id);
  if (found || id !== FREE_ID || !(free || storageGb)) return found;
  return { id, name: free?.name, storageGb, audience: "personal", featured: false, prices: {} };
}

/** The name on a plan's card. Without one of its own, it is called by its size or its audience. */
export function namePlan(plan: Plan, pricing: PricingConfig, reader: Reader): string {
  const { name, audience, storageGb = 0 } = plan;
  if (name === undefined) {
    if (!pricing.plans.includes(plan)) return reader.names.free;
    return audience === "business" ? reader.names.business : reader.format.storage(storageGb);
  }
  // A name may quote a size or a price, but no name, which could be its own.
  return fillMarks(
    markPlaceholders(pickText(name, reader.language)),
    (inner) => (!inner.endsWith(".name") && readPlaceholder(inner, pricing, reader)) || NO_VALUE,
  );
}

/** What `{{name}}` stands for. Undefined when there is no such plan, or it has no such size or price. */
export function readPlaceholder(
  name: string,
  pricing: PricingConfig,
  reader: Reader,
): string | undefined {
  const { id = "", field = "" } = parsePlanPlaceholder(name) ?? {};
  const plan = findQuotedPlan(pricing, id);
  if (!plan) return undefined;
  if (field === "name") return namePlan(plan, pricing, reader);
  if (PRICE_FIELDS.includes(field)) return readPrice(plan, field, reader);
  return plan.storageGb ? readSize(plan.storageGb, field, reader.format) : undefined;
}

/** The regular price, with the decimals that the plan's card gives it. */
function readPrice(plan: Plan, field: string, { format, currencies }: Reader): string | undefined {
  const [currency, period] = [
    currencies[plan.audience],
    field === "month" ? field : "year",
  ] as const;
  const quote = calculateQuote({ plan, currency, period, seats: 1 });
  if (quote?.period !== period) return undefined;
  const amount = field === "year" ? quote.renewal : quote.regularPerMonth;
  return format.money(amount, currency, needsDecimals(quote, 1));
}

function readSize(gigabytes: number, field: string, format: Format): string {
  const [, operation, digits, unit = ""] = /(plus|per|hourly)(\d+)(\w+)$/.exec(field) ?? [];
  if (operation === "plus") return format.storage(gigabytes + Number(digits));
  if (!operation) return format.storage(gigabytes, field === "size.long");
  const count = (gigabytes * (GIGABYTE_IN[unit] ?? 1)) / Number(digits);
  return operation === "per" ? format.number(Number(count.toPrecision(3))) : format.hours(count);
}
