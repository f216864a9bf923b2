import type { PricedPlan } from "#domain/pricing/offer.ts";
import type { Period } from "#domain/pricing/quote.ts";
import { pickText } from "#domain/text/localised.ts";
import type { RenderContext } from "../render/context.tsx";
import type { PageContent, PageOffers } from "../render/page.ts";
import { describePlan } from "./card-texts.ts";

const UNIT_CODES = { month: "MON", year: "ANN" } satisfies Record<Period, string>;

/** Tells search engines of the plans on a page, at their regular prices in the cards' currency. */
export function withPlanData(
  page: PageContent,
  { bySection }: PageOffers,
  context: RenderContext,
): PageContent {
  if (bySection.size === 0) return page;
  const offers = [
    ...new Map(Array.from(bySection.values(), (one) => [one.audience, one])).values(),
  ];
  const structuredData = (address: string, origin: string): object[] => [
    ...page.head.structuredData(address, origin),
    ...offers.flatMap(({ plans, currency }) =>
      plans.map((priced) => describeProduct(priced, currency, address, context)),
    ),
  ];
  const hash = `${page.hash} ${offers.map(({ audience, currency }) => audience + currency)}`;
  return { ...page, hash, head: { ...page.head, structuredData } };
}

function describeProduct(
  { plan }: PricedPlan,
  priceCurrency: string,
  url: string,
  context: RenderContext,
): object {
  const { brand, language } = context;
  const { name, line } = describePlan(plan, context);
  const offers = (["month", "year"] as const).flatMap((period) => {
    const hundredths = plan.prices[priceCurrency]?.[period];
    if (!hundredths) return [];
    const amount = { price: (hundredths / 100).toFixed(2), priceCurrency };
    const referenceQuantity = {
      "@type": "QuantitativeValue",
      value: 1,
      unitCode: UNIT_CODES[period],
    };
    const priceSpecification = { "@type": "UnitPriceSpecification", ...amount, referenceQuantity };
    return { "@type": "Offer", url, ...amount, priceSpecification };
  });
  return {
    "@type": "Product",
    name: pickText(name, language.code),
    description: line && pickText(line, language.code),
    sku: plan.id,
    brand: { "@type": "Brand", name: brand.name },
    offers,
  };
}
