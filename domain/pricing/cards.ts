import type { Audience } from "../config/fields.ts";
import type { Plan, PricingConfig } from "../config/pricing.ts";
import { findSoleAudience } from "./selection.ts";

/** A plan without a name is called by its size, and its card has the interface's own texts. */
export const isStoragePlan = ({ name }: Pick<Plan, "name">): boolean => name === undefined;

export function hasFreeCard(pricing: PricingConfig, audience: Audience): boolean {
  const { free, freeStorageGb } = pricing;
  const exists = free === undefined ? freeStorageGb !== undefined : Boolean(free);
  return exists && audience === (findSoleAudience(pricing) ?? "personal");
}

export function hasLargerTeamsCard(pricing: PricingConfig, audience: Audience): boolean {
  const { largerTeams } = pricing;
  const exists =
    largerTeams === undefined ? hasStoragePlan(pricing, "business") : Boolean(largerTeams);
  return exists && audience === (findSoleAudience(pricing) ?? "business");
}

export function hasStoragePlan({ plans }: PricingConfig, audience?: Audience): boolean {
  return plans.some((plan) => isStoragePlan(plan) && (audience ?? plan.audience) === plan.audience);
}
