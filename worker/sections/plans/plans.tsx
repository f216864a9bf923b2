import { readAttribution } from "#domain/analytics/attribution.ts";
import { hasFreeCard, hasLargerTeamsCard } from "#domain/pricing/cards.ts";
import { findSoleAudience } from "#domain/pricing/selection.ts";
import { describeGuarantee } from "../../pricing/card-texts.ts";
import { Band, Intro, subheadingTag } from "../../render/band.tsx";
import { Cached } from "../../render/cached.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Localised } from "../../render/localised.tsx";
import { Icon } from "../../render/rich.tsx";
import { perRequest } from "../../render/section.tsx";
import { FreeCard, LargerTeamsCard, PlanCard } from "./cards.tsx";
import { CouponNotes } from "./coupon-notes.tsx";
import { Switches } from "./switches.tsx";

export const Plans = perRequest<"plans">(({ section, first, visit, offers }) => {
  const context = useRenderContext();
  const { t, uiLang, chrome, site } = context;
  const { url, jar, consent } = visit;
  const offer = offers.bySection.get(section.audience) ?? offers.main;
  const { audience, period, currency, seats, coupon, plans } = offer;
  const id = section.id ?? "plans";
  const isSaved = visit.purpose === "offline";
  const attribution = isSaved ? [] : readAttribution(url.searchParams, jar, consent);
  const card = { offer, anchor: id, Heading: subheadingTag(first) };
  // The cards are cached unless they show something that the visitor typed or brought along.
  const isCommon = seats === 1 && attribution.length === 0 && (!coupon || coupon.discount);
  const sale = [coupon?.code, coupon?.discount, offer.campaign?.id];
  const key = [id, first, section.free, audience, period, currency, ...sale];
  const hasFree = section.free && hasFreeCard(site.pricing, audience);
  const hasLarger = hasLargerTeamsCard(site.pricing, audience);
  const count = plans.length + Number(hasFree) + Number(hasLarger);
  const hasAudience = !section.audience && !findSoleAudience(site.pricing);
  const guarantee = describeGuarantee(context);
  return (
    <Band section={{ ...section, id }} isReplaceable>
      <Intro section={section} first={first} />
      {plans.length === 0 ? (
        <p className="plans-note" {...uiLang}>
          {t("plans.unavailable")}
        </p>
      ) : (
        <div
          className="shop"
          data-failed={t("plans.notUpdated")}
          data-outdated={t("offline.savedPrices")}
          {...uiLang}
        >
          <Switches offer={offer} url={url} anchor={id} hasAudience={hasAudience} />
          <CouponNotes offer={offer} offers={offers} url={url} anchor={id} />
          <Cached
            as="ul"
            className="plan-list"
            data-cards={count > 3 ? count : undefined}
            hash={isCommon ? key.join() : undefined}
          >
            {hasFree && <FreeCard {...card} />}
            {plans.map((priced) => (
              <PlanCard key={priced.plan.id} priced={priced} attribution={attribution} {...card} />
            ))}
            {hasLarger && <LargerTeamsCard {...card} />}
          </Cached>
          {guarantee && (
            <p className="plans-note">
              <Icon icon={chrome.icons["shield-check"]} />
              <Localised text={guarantee} />
            </p>
          )}
        </div>
      )}
    </Band>
  );
});
