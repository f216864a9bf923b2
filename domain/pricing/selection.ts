import type { Audience } from "../config/fields.ts";
import type { PricingConfig } from "../config/pricing.ts";
import type { Period } from "./quote.ts";

/** Names a code of unknown worth that the visitor wants in place of a known discount. */
export const CHOSEN_COUPON = "use-coupon";

/** What the visitor has chosen on a page. It lives in the address, so Back and reload keep it. */
export interface Selection {
  audience: Audience;
  period: Period;
  /** Undefined when the field holds no number that is sold online. Nothing can then be ordered. */
  seats: number | undefined;
  chosenCoupon: string | undefined;
}

/** `fixed` is the audience of a section that has no switch for it. */
export function readSelection(
  query: URLSearchParams,
  fixed: Audience | undefined,
  maxSeats: number,
): Selection {
  const audience = fixed ?? (query.get("audience") === "business" ? "business" : "personal");
  const seats = audience === "business" ? Number(query.get("seats") ?? 1) : 1;
  return {
    audience,
    period: query.get("period") === "month" ? "month" : "year",
    seats: Number.isInteger(seats) && seats >= 1 && seats <= maxSeats ? seats : undefined,
    chosenCoupon: query.get(CHOSEN_COUPON) ?? undefined,
  };
}

/** The audience of a site that has plans for only one. */
export function findSoleAudience({ plans }: PricingConfig): Audience | undefined {
  const [first] = plans;
  return plans.every(({ audience }) => audience === first?.audience) ? first?.audience : undefined;
}
