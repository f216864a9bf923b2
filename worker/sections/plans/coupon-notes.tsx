import type { ReactNode } from "react";
import { isSameCode } from "#domain/coupons.ts";
import type { Coupon } from "#domain/pricing/coupon.ts";
import type { Offer } from "#domain/pricing/offer.ts";
import { CHOSEN_COUPON } from "#domain/pricing/selection.ts";
import { PREFERENCES_PATH } from "#domain/routing/addresses.ts";
import { useRenderContext, type RenderContext } from "../../render/context.tsx";
import type { PageOffers } from "../../render/page.ts";
import { Icon } from "../../render/rich.tsx";
import { selectionLink, toAddress, type Place } from "./place.ts";

type NotesProps = Place & { offer: Offer; offers: PageOffers };

/** Names the coupon in use, and says of each other code why it is not. */
export function CouponNotes({ offer, offers, ...place }: NotesProps): ReactNode {
  const context = useRenderContext();
  const { t, chrome } = context;
  const { coupon, unused } = offer;
  if (!coupon && unused.length === 0) return null;

  const { held, pageCodes } = offers;
  const campaign = offer.campaign ?? offer.displacedCampaign;
  // Removing the page's or the campaign's own code would change nothing.
  const removal = ({ code }: Coupon): ReactNode =>
    [held.stored, held.other].some((own) => isSameCode(code, own)) &&
    ![...pageCodes, campaign?.coupon].some((given) => isSameCode(code, given)) && (
      <button name="removeCoupon" value={code} aria-label={t("plans.removeCoupon", { code })}>
        {t("action.remove")}
      </button>
    );
  // Of the known discounts, only the largest is worth going back to.
  const isOffered = (one: Coupon): boolean =>
    one.discount === undefined || (one === unused[0] && one.discount > 0 && !coupon?.discount);
  return (
    <form
      className="coupon-notes"
      method="post"
      action={PREFERENCES_PATH}
      data-preference=""
      data-failed={t("action.notSaved")}
    >
      <input type="hidden" name="back" value={toAddress(place)} />
      {coupon && (
        <p className="plans-note coupon-note">
          <Icon icon={chrome.icons["ticket-percent"]} />
          <span>
            {describeUsed(coupon, context)} {removal(coupon)}
          </span>
        </p>
      )}
      {unused.map((one) => (
        <p key={one.code} className="plans-note">
          <span>
            {describeUnused(one, coupon, context)}{" "}
            {isOffered(one) && (
              <a {...selectionLink(place, CHOSEN_COUPON, one.discount ? undefined : one.code)}>
                {t("plans.useCoupon", { code: one.code })}
              </a>
            )}{" "}
            {removal(one)}
          </span>
        </p>
      ))}
    </form>
  );
}

function describeUsed({ code, discount }: Coupon, { t, format }: RenderContext): string {
  return discount
    ? t("plans.couponApplied", { code, percent: format.percent(discount) })
    : t("plans.couponUnknown", { code });
}

function describeUnused(
  { code, discount, hasExpired }: Coupon,
  used: Coupon | undefined,
  { t, format }: RenderContext,
): string {
  if (discount === undefined) return t("plans.couponUnchecked", { code });
  if (discount === 0)
    return t(hasExpired ? "plans.couponExpired" : "plans.couponNotHere", { code });
  const key = used?.discount ? "plans.couponNoBetter" : "plans.couponSetAside";
  return t(key, { code, percent: format.percent(discount) });
}
