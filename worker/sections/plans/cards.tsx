import type { ReactNode } from "react";
import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import type { Plan } from "#domain/config/pricing.ts";
import { buildCheckoutLink } from "#domain/pricing/checkout.ts";
import { calculateQuote, type Quote } from "#domain/pricing/quote.ts";
import { useRenderContext, type RenderContext } from "../../render/context.tsx";
import type { Selection } from "./selection.ts";
import { CONTACT_SALES_PLAN } from "#domain/fixed-names.ts";

interface CardProps {
  selection: Selection;
  Heading: "h2" | "h3";
}

type PlanKind = "free" | Plan["audience"] | "larger";

function Includes({ kind, size = "" }: { kind: PlanKind; size?: string }): ReactNode {
  const items = listIncluded(kind, size, useRenderContext());
  return (
    <ul className="points">
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

function listIncluded(kind: PlanKind, size: string, { t, chrome }: RenderContext): string[] {
  const named = (...keys: string[]): string[] => keys.map((key) => t(`plans.includes.${key}`));
  if (kind === "larger") return named("everything", "onboarding", "support");
  return [
    t(kind === "business" ? "plans.includes.storagePerUser" : "plans.includes.storage", { size }),
    t("plans.includes.devices"),
    t("plans.includes.versions", { count: chrome.catalogue.versionDays[kind] }),
    ...named(
      ...{ free: ["backup"], personal: ["links", "support"], business: ["admin", "sso"] }[kind],
    ),
  ];
}

/** What is billed now, what it renews at, and what paying by the year saves. */
function describeTerms(
  price: Quote,
  { audience, currency, seats }: Selection,
  { t, format }: RenderContext,
): string[] {
  const money = (key: string, hundredths: number): string =>
    t(`plans.${key}`, { price: format.money(hundredths, currency) });
  const isYearly = price.period === "year";
  const billing =
    price.firstPayment < price.renewal
      ? money(isYearly ? "firstYear" : "firstMonth", price.firstPayment)
      : money(isYearly ? "billedYear" : "billedMonth", price.firstPayment);
  const isPerUser = audience === "business" && isYearly;
  const isDiscounted = price.firstPayment < price.renewal;
  return [
    // For one seat, the price for each user and the total are the same figure.
    ...(isPerUser && (seats > 1 || !isDiscounted) ? [money("perUserYear", price.perSeat)] : []),
    ...(isPerUser && seats === 1 && !isDiscounted ? [] : [billing]),
    money("renews", price.renewal),
    ...(isYearly && price.yearlySaving > 0
      ? [t("plans.yearlySaving", { percent: format.percent(price.yearlySaving) })]
      : []),
  ];
}

export function PlanCard({ plan, selection, Heading }: CardProps & { plan: Plan }): ReactNode {
  const context = useRenderContext();
  const { t, format, site } = context;
  const { currency, seats, coupon, attribution } = selection;
  const price = calculateQuote({
    plan,
    currency,
    period: selection.period,
    seats,
    discount: coupon?.discount,
  });
  const checkout = site.pricing.checkout?.[plan.audience];
  if (!price || !checkout) return null;

  const isBusiness = plan.audience === "business";
  const size = format.storage(plan.storageGb);
  const name = isBusiness ? t("plans.business") : size;
  const order = {
    plan: plan.id,
    period: price.period,
    currency,
    seats: isBusiness ? seats : undefined,
    coupon: coupon?.code,
  };
  return (
    <li className={plan.featured ? "plan card dark" : "plan card"}>
      <div className="plan-name">
        <Heading>{name}</Heading>
        {coupon?.discount ? (
          <p className="badge accent">
            {t("plans.discount", { percent: format.percent(coupon.discount) })}
          </p>
        ) : (
          plan.featured && !isBusiness && <p className="badge">{t("plans.featured")}</p>
        )}
      </div>
      <p className="price">
        <strong>{format.money(price.perMonth, currency)}</strong>
        {price.perMonth < price.regularPerMonth && (
          <del>
            <span className="unseen">{`${t("plans.regularPrice")} `}</span>
            {format.money(price.regularPerMonth, currency)}
          </del>
        )}
        <span>{t(isBusiness ? "plans.perUserMonth" : "plans.perMonth")}</span>
      </p>
      <p className="terms">{describeTerms(price, selection, context).join("\n")}</p>
      <a
        className="button"
        href={buildCheckoutLink(checkout, order, attribution)}
        rel="nofollow"
        data-track={plan.id}
        data-track-target={CHECKOUT_TARGET}
      >
        {t("plans.choose", { plan: name })}
      </a>
      <Includes kind={plan.audience} size={size} />
    </li>
  );
}

export function FreeCard({ selection, Heading }: CardProps): ReactNode {
  const { t, format, site, href, chrome } = useRenderContext();
  const { freeStorageGb } = site.pricing;
  return (
    freeStorageGb && (
      <li className="plan card">
        <Heading>{t("plans.free")}</Heading>
        <p className="price">
          <strong>{format.money(0, selection.currency)}</strong>
          <span>{t("plans.perMonth")}</span>
        </p>
        <p className="terms">{t("plans.freeTerms")}</p>
        <a className="button quiet" href={href(chrome.navigation.getStarted)} data-track="free">
          {t("plans.startFree")}
        </a>
        <Includes kind="free" size={format.storage(freeStorageGb)} />
      </li>
    )
  );
}

export function LargerTeamsCard({ Heading }: CardProps): ReactNode {
  const { t, format, site, href, links } = useRenderContext();
  return (
    <li className="plan card">
      <Heading>{t("plans.larger")}</Heading>
      <p className="price">
        <strong>{t("plans.largerPrice")}</strong>
      </p>
      <p className="terms">
        {t("plans.largerTerms", { max: format.number(site.pricing.maxSeats) })}
      </p>
      <a className="button quiet" href={href(links.contactSales)} data-track={CONTACT_SALES_PLAN}>
        {t("plans.contactSales")}
      </a>
      <Includes kind="larger" />
    </li>
  );
}
