import type { Plan } from "../config/pricing.ts";

export type Period = "year" | "month";

export const PERIODS = {
  year: { type: "YEARLY", checkout: "1_year", months: 12 },
  month: { type: "MONTHLY", checkout: "1_month", months: 1 },
} as const;

export interface Order {
  plan: Plan;
  currency: string;
  period: Period;
  seats: number;
  /** A percentage off the first payment. */
  discount?: number | undefined;
}

/** Amounts are in hundredths. */
export interface Quote {
  /** A plan that is not sold for the wanted period is quoted for the other. */
  period: Period;
  /** For one seat. */
  perMonth: number;
  regularPerMonth: number;
  perSeat: number;
  /** For all seats. */
  firstPayment: number;
  renewal: number;
  /** Percent saved against twelve monthly payments, rounded down. */
  yearlySaving: number;
}

export function calculateQuote(order: Order): Quote | undefined {
  const { plan, currency, period: wanted, seats, discount = 0 } = order;
  const prices = plan.prices[currency];
  const period = ([wanted, "year", "month"] as const).find((one) => prices?.[one]);
  const regular = period && prices?.[period];
  if (!regular) return undefined;

  const perSeat = Math.round((regular * (100 - discount)) / 100);
  const { months } = PERIODS[period];
  const twelveMonths = 12 * (prices.month ?? 0);
  const saving = twelveMonths - (prices.year ?? twelveMonths);
  return {
    period,
    perMonth: Math.round(perSeat / months),
    regularPerMonth: Math.round(regular / months),
    perSeat,
    firstPayment: perSeat * seats,
    renewal: regular * seats,
    yearlySaving: saving > 0 ? Math.floor((100 * saving) / twelveMonths) : 0,
  };
}

/** Whether the figures of a card, rounded to whole units, would no longer multiply out. */
export function needsDecimals(quote: Quote, seats: number): boolean {
  const { period, perMonth, regularPerMonth, perSeat, firstPayment, renewal } = quote;
  const { months } = PERIODS[period];
  const whole = (hundredths: number): number => Math.round(hundredths / 100);
  return (
    whole(perMonth) * months !== whole(perSeat) ||
    whole(perSeat) * seats !== whole(firstPayment) ||
    whole(regularPerMonth) * months * seats !== whole(renewal)
  );
}
