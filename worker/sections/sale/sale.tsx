import type { ReactNode } from "react";
import type { Offer } from "#domain/pricing/offer.ts";
import { campaignName, discountText } from "../../campaigns/banner.tsx";
import { Countdown } from "../../campaigns/countdown.tsx";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Drawing } from "../../render/rich.tsx";
import { perRequest } from "../../render/section.tsx";

/** A hero with the live campaign, or the coupon that applies in its place, or words for neither. */
export const CampaignHero = perRequest<"sale">(({ section, first, visit, offers }) => {
  const context = useRenderContext();
  const { t, uiLang } = context;
  const { campaign, displacedCampaign, coupon } = offers.main;
  const isOwn = (id: string): boolean => (section.campaign ?? id) === id;
  const live = campaign && isOwn(campaign.id) ? campaign : undefined;
  const hasCoupon = displacedCampaign
    ? isOwn(displacedCampaign.id)
    : !section.campaign && Boolean(coupon?.discount);
  const isSaved = visit.purpose === "offline";

  let words: Parameters<typeof Intro>[0]["section"] = live ? section.live : section.idle;
  if (isSaved) words = { title: t("sale.needsConnection") };
  else if (!live && hasCoupon) words = { title: t("sale.couponTitle") };
  return (
    <Band
      section={section}
      tone="dark"
      className={live || hasCoupon ? "hero beside on-sale" : "hero beside"}
      isReplaceable
    >
      <Intro section={words} first={first}>
        {live ? (
          <div
            className="offer"
            data-campaign={live.id}
            data-track-show={live.id}
            data-ended={t("sale.ended")}
            data-outdated={t("sale.needsConnection")}
            {...uiLang}
          >
            <strong>{discountText(live, context) ?? campaignName(live, context)}</strong>
            <Countdown campaign={live} now={visit.now} />
          </div>
        ) : (
          hasCoupon && <CouponOffer coupon={coupon} />
        )}
      </Intro>
      <Drawing picture={(words === section.idle && section.idle.picture) || section.picture} />
    </Band>
  );
});

function CouponOffer({ coupon }: Pick<Offer, "coupon">): ReactNode {
  const { t, format, uiLang } = useRenderContext();
  return (
    coupon && (
      <div className="offer" data-outdated={t("sale.needsConnection")} {...uiLang}>
        <strong>
          {coupon.discount
            ? t("sale.discount", { percent: format.percent(coupon.discount) })
            : t("plans.couponUnknown", { code: coupon.code })}
        </strong>
        {coupon.discount && <p>{t("sale.withCoupon", { code: coupon.code })}</p>}
      </div>
    )
  );
}
