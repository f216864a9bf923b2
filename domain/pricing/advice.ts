import type { PricingConfig } from "../config/pricing.ts";
import type { Mistake } from "../problems.ts";
import { hasStoragePlan, isStoragePlan } from "./cards.ts";

/** Says which standard texts go when a storage plan gets a name, since no field shows them. */
export function adviseOnPlans(before: PricingConfig, after: PricingConfig): Mistake[] {
  const named = after.plans.filter(
    (plan) =>
      !isStoragePlan(plan) && before.plans.some((old) => old.id === plan.id && isStoragePlan(old)),
  );
  if (named.length === 0) return [];
  const isLast = (audience?: "business"): boolean =>
    hasStoragePlan(before, audience) && !hasStoragePlan(after, audience);
  const { free, freeStorageGb, guarantee, largerTeams } = after;
  const hasStandardFree = free !== null && freeStorageGb && !free?.name && !free?.features;
  const found = [
    ...named.flatMap(({ id, features, badge, featured, audience }) => [
      !features && `the features of "${id}"`,
      !badge && featured && audience === "personal" && `the badge of "${id}"`,
    ]),
    isLast() && hasStandardFree && "the free plan's features",
    isLast() && guarantee === undefined && "the guarantee",
    isLast("business") && largerTeams === undefined && "the card for larger teams",
  ]
    .filter(Boolean)
    .join(", ");
  const message = `A plan with a name has none of the standard storage texts, so the site stops showing ${found}. Write your own to keep them.`;
  return found ? [{ code: "standard_texts_lost", message, found }] : [];
}
