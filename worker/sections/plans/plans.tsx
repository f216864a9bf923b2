import type { ReactNode } from "react";
import type { Coupon } from "#domain/coupons.ts";
import { Band, Intro, subheadingTag } from "../../render/band.tsx";
import { Cached } from "../../render/cached.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Icon } from "../../render/rich.tsx";
import { perRequest } from "../../render/section.tsx";
import { FreeCard, LargerTeamsCard, PlanCard } from "./cards.tsx";
import { readSelection } from "./selection.ts";
import { Switches } from "./switches.tsx";

export const Plans = perRequest<"plans">(({ section, first, visit }) => {
  const { t, uiLang, site, chrome } = useRenderContext();
  const selection = readSelection(section, visit);
  const plans = site.pricing.plans.filter(({ audience }) => audience === selection.audience);
  const id = section.id ?? "plans";
  const card = { selection, Heading: subheadingTag(first) };
  // The cards are cached unless they show something that the visitor typed or brought along.
  const { coupon, seats, attribution } = selection;
  const isCommon = seats === 1 && attribution.length === 0 && (!coupon || coupon.discount);
  const hash = isCommon ? JSON.stringify([card, section.free]) : undefined;
  return (
    <Band section={{ ...section, id }} isReplaceable>
      <Intro section={section} first={first} />
      {plans.length === 0 ? (
        <p className="plans-note" {...uiLang}>
          {t("plans.unavailable")}
        </p>
      ) : (
        <div {...uiLang}>
          <Switches
            selection={selection}
            plans={plans}
            url={visit.url}
            anchor={id}
            hasAudience={!section.audience}
          />
          {coupon && <CouponNote coupon={coupon} />}
          <Cached as="ul" className="plan-list" hash={hash}>
            {selection.audience === "personal" && section.free && <FreeCard {...card} />}
            {plans.map((plan) => (
              <PlanCard key={plan.id} plan={plan} {...card} />
            ))}
            {selection.audience === "business" && <LargerTeamsCard {...card} />}
          </Cached>
          <p className="plans-note">
            <Icon icon={chrome.icons["shield-check"]} />
            {t("plans.guarantee")}
          </p>
        </div>
      )}
    </Band>
  );
});

function CouponNote({ coupon: { code, discount } }: { coupon: Coupon }): ReactNode {
  const { t, format, chrome } = useRenderContext();
  return (
    <p className="plans-note coupon-note">
      <Icon icon={chrome.icons["ticket-percent"]} />
      {discount
        ? t("plans.couponApplied", { code, percent: format.percent(discount) })
        : t("plans.couponUnknown", { code })}
    </p>
  );
}
