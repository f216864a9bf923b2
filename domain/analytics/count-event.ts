import { CHECKOUT_TARGET, type CountedEvent } from "./events.ts";
import { countBySource } from "./funnel.ts";
import type { Count } from "./tally.ts";
import type { Source } from "./visit.ts";
import { roundVital, VITAL_NAMES } from "./vitals.ts";

/** Who sent an event, as far as the counts tell. */
export interface Sender {
  source: Source;
  country: string;
  device: string;
  language: string;
}

/**
 * The counts of an event whose names have been checked. Each count has one dimension, so that
 * nothing stored joins a country to a page or a source.
 */
export function countEvent(sender: Sender, event: CountedEvent): Count[] {
  const { name, page, target, campaign = "", coupon = "", steps, value } = event;
  const vital = VITAL_NAMES.find((known) => known === name);
  if (vital && value !== undefined)
    return [["vitals", `${vital} ${sender.device}`, String(roundVital(vital, value))]];

  const byAudience = (measure: string): Count[] => [
    ["countries", sender.country, measure],
    ["devices", sender.device, measure],
    ["languages", sender.language, measure],
  ];
  const counts: Count[] = [];
  for (const step of new Set(steps?.source)) {
    counts.push(...countBySource(sender.source, step));
    if (step === "visits") counts.push(["pages", page, "entries"], ...byAudience("visits"));
  }
  for (const step of new Set(steps?.campaign)) counts.push(["campaigns", campaign, step]);
  for (const step of new Set(steps?.coupon)) counts.push(["coupons", coupon, step]);

  if (name === "page_view") counts.push(["pages", page, "views"], ...byAudience("views"));
  if (name === "download") counts.push(["downloads", target ?? page, "count"]);
  if (name === "click" && target === CHECKOUT_TARGET)
    counts.push(
      ...countBySource(sender.source, "checkoutClicks"),
      ["campaigns", campaign, "checkoutClicks"],
      ["coupons", coupon, "checkoutClicks"],
    );
  return counts;
}
