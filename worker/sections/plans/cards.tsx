import type { ReactNode } from "react";
import type { Attribution } from "#domain/analytics/attribution.ts";
import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import type { Plan } from "#domain/config/pricing.ts";
import { CONTACT_SALES_PLAN } from "#domain/fixed-names.ts";
import { buildCheckoutLink } from "#domain/pricing/checkout.ts";
import type { Offer, PricedPlan } from "#domain/pricing/offer.ts";
import { useRenderContext, type RenderContext } from "../../render/context.tsx";
import { Price } from "./price.tsx";

interface CardProps {
  offer: Offer;
  /** The section's id. */
  anchor: string;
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

type PlanCardProps = CardProps & { priced: PricedPlan; attribution: Attribution };

export function PlanCard({
  priced,
  offer,
  attribution,
  anchor,
  Heading,
}: PlanCardProps): ReactNode {
  const { t, format, site } = useRenderContext();
  const { plan, quote, order } = priced;
  const checkout = site.pricing.checkout?.[plan.audience];
  const discount = offer.coupon?.discount;
  const isBusiness = plan.audience === "business";
  const size = format.storage(plan.storageGb);
  const name = isBusiness ? t("plans.business") : size;
  const label = t("plans.choose", { plan: name });
  return (
    <li className={plan.featured ? "plan card dark" : "plan card"}>
      <div className="plan-name">
        <Heading>{name}</Heading>
        {discount ? (
          <p className="badge accent">
            {t("plans.discount", { percent: format.percent(discount) })}
          </p>
        ) : (
          plan.featured && !isBusiness && <p className="badge">{t("plans.featured")}</p>
        )}
      </div>
      <Price quote={quote} offer={offer} />
      <a
        className="button order"
        href={
          order && checkout ? buildCheckoutLink(checkout, order, attribution) : `#${anchor}-seats`
        }
        rel="nofollow"
        data-track={plan.id}
        data-track-target={order && CHECKOUT_TARGET}
      >
        {label}
      </a>
      {/* Without scripts the link cannot follow the field, so this takes its place after an edit. */}
      {isBusiness && (
        <button className="button reprice" form={`${anchor}-seats-form`}>
          {t("plans.reprice")}
        </button>
      )}
      <Includes kind={plan.audience} size={size} />
    </li>
  );
}

export function FreeCard({ offer, Heading }: CardProps): ReactNode {
  const { t, format, site, href, chrome } = useRenderContext();
  const { freeStorageGb } = site.pricing;
  return (
    freeStorageGb && (
      <li className="plan card">
        <Heading>{t("plans.free")}</Heading>
        <p className="price">
          <strong>{format.money(0, offer.currency)}</strong>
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
