import type { CardWords, Plan } from "#domain/config/pricing.ts";
import { hasStoragePlan, isStoragePlan } from "#domain/pricing/cards.ts";
import { namePlan } from "#domain/pricing/placeholders.ts";
import { STORAGE_PLAN_TEXTS } from "#domain/released-defaults.ts";
import type { LocalisedText } from "#domain/text/localised.ts";
import type { RenderContext } from "../render/context.tsx";

/** A card's words: the operator's, and for storage plans the interface's where those are missing. */
export type CardTexts = CardWords & { name: LocalisedText; features: LocalisedText[] };

export function describePlan(unfilled: Plan, context: RenderContext): CardTexts {
  const { filler, site } = context;
  const plan = filler.fill(unfilled);
  const { audience, storageGb, featured, features, badge } = plan;
  const name = plan.name ?? namePlan(unfilled, site.pricing, filler.reader);
  if (!isStoragePlan(plan)) return { ...plan, name, features: features ?? [] };
  const hasBadge = featured && audience === "personal";
  return {
    ...plan,
    name,
    badge: badge ?? (hasBadge ? optionalText(STORAGE_PLAN_TEXTS.badge, context) : undefined),
    features: features ?? listStorageFeatures(audience, storageGb, context),
  };
}

export function describeFreePlan(context: RenderContext): CardTexts {
  const { t, format, site } = context;
  const { free, freeStorageGb } = context.filler.fill(site.pricing);
  const isStorage = freeStorageGb && !free?.name && hasStoragePlan(site.pricing);
  const size = freeStorageGb && !free?.name ? [format.storage(freeStorageGb)] : [];
  const terms = isStorage ? optionalText(STORAGE_PLAN_TEXTS.freeTerms, context) : undefined;
  return {
    ...free,
    name: free?.name ?? t("plans.free"),
    terms: free?.terms ?? terms,
    button: free?.button ?? t("plans.startFree"),
    features:
      free?.features ?? (isStorage ? listStorageFeatures("free", freeStorageGb, context) : size),
  };
}

export function describeLargerTeams(context: RenderContext): CardTexts & { price: LocalisedText } {
  const { t, format, site } = context;
  const { largerTeams: own, maxSeats } = context.filler.fill(site.pricing);
  const isStorage = !own?.name && hasStoragePlan(site.pricing, "business");
  const terms = isStorage
    ? optionalText(STORAGE_PLAN_TEXTS.largerTerms, context, { max: format.number(maxSeats) })
    : undefined;
  return {
    ...own,
    name: own?.name ?? t("plans.larger"),
    price: own?.price ?? t("plans.largerPrice"),
    terms: own?.terms ?? terms,
    button: own?.button ?? t("plans.contactSales"),
    features: own?.features ?? (isStorage ? listStorageFeatures("largerTeams", 0, context) : []),
  };
}

export function describeGuarantee(context: RenderContext): LocalisedText | undefined {
  const pricing = context.filler.fill(context.site.pricing);
  if (pricing.guarantee !== undefined) return pricing.guarantee || undefined;
  return hasStoragePlan(pricing) ? optionalText(STORAGE_PLAN_TEXTS.guarantee, context) : undefined;
}

/** A site need not have these texts, nor say for how long it keeps versions. */
function listStorageFeatures(
  kind: keyof typeof STORAGE_PLAN_TEXTS.features,
  gigabytes: number | undefined,
  context: RenderContext,
): string[] {
  const count = kind === "largerTeams" ? undefined : context.chrome.catalogue.versionDays?.[kind];
  const values = { size: context.format.storage(gigabytes ?? 0), ...(count && { count }) };
  // Without a count, the text with plural forms is not found.
  return STORAGE_PLAN_TEXTS.features[kind].flatMap(
    (key) => optionalText(key, context, values) ?? [],
  );
}

function optionalText(
  key: string,
  { t }: RenderContext,
  values?: Record<string, string | number>,
): string | undefined {
  return t(key, { ...values, defaultValue: "" }) || undefined;
}
