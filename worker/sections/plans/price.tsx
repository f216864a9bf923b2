import type { ReactNode } from "react";
import type { Offer } from "#domain/pricing/offer.ts";
import { needsDecimals, type Quote } from "#domain/pricing/quote.ts";
import { useRenderContext, type RenderContext } from "../../render/context.tsx";

interface PriceProps {
  quote: Quote;
  offer: Offer;
}

type Money = (hundredths: number) => string;

export function Price({ quote, offer }: PriceProps): ReactNode {
  const context = useRenderContext();
  const { t, format } = context;
  const isExact = needsDecimals(quote, offer.seats ?? 1);
  const money: Money = (hundredths) => format.money(hundredths, offer.currency, isExact);
  return (
    <>
      <p className="price">
        <strong>{money(quote.perMonth)}</strong>
        {quote.perMonth < quote.regularPerMonth && (
          <del>
            <span className="unseen">{`${t("plans.regularPrice")} `}</span>
            {money(quote.regularPerMonth)}
          </del>
        )}
        <span>{t(offer.audience === "business" ? "plans.perUserMonth" : "plans.perMonth")}</span>
      </p>
      <p className="terms">
        {offer.seats && describeTerms({ quote, offer }, money, context).join("\n")}
      </p>
    </>
  );
}

/** What is billed now, what it renews at, and what paying by the year saves. */
function describeTerms(
  { quote, offer: { audience, seats } }: PriceProps,
  money: Money,
  { t, format }: RenderContext,
): string[] {
  const line = (key: string, hundredths: number): string =>
    t(`plans.${key}`, { price: money(hundredths) });
  const isYearly = quote.period === "year";
  const isDiscounted = quote.firstPayment < quote.renewal;
  const billing = isDiscounted
    ? line(isYearly ? "firstYear" : "firstMonth", quote.firstPayment)
    : line(isYearly ? "billedYear" : "billedMonth", quote.firstPayment);
  const isPerUser = audience === "business" && isYearly;
  return [
    // For one seat, the price for each user and the total are the same figure.
    ...(isPerUser && (seats !== 1 || !isDiscounted) ? [line("perUserYear", quote.perSeat)] : []),
    ...(isPerUser && seats === 1 && !isDiscounted ? [] : [billing]),
    line("renews", quote.renewal),
    ...(isYearly && quote.yearlySaving > 0
      ? [t("plans.yearlySaving", { percent: format.percent(quote.yearlySaving) })]
      : []),
  ];
}
