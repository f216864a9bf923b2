import type { ReactNode } from "react";
import { campaignDiscount, campaignLook } from "#domain/campaigns/schedule.ts";
import type { Campaign } from "#domain/config/campaigns.ts";
import type { Audience } from "#domain/config/fields.ts";
import { useFrame, type Frame } from "../view/frame.ts";
import { Countdown } from "./countdown.tsx";
import { DEFAULT_CAMPAIGNS } from "#domain/released-defaults.ts";

export function campaignName({ id, text }: Campaign, { t, language, site }: Frame): string {
  const own =
    typeof text === "object" ? (text[language.code] ?? text[site.languages.default.code]) : text;
  return own ?? t(DEFAULT_CAMPAIGNS.get(id)?.nameKey ?? "sale.name");
}

export function discountText(campaign: Campaign, { t, format }: Frame): string | undefined {
  const discount = campaignDiscount(campaign);
  return discount ? t("sale.discount", { percent: format.percent(discount) }) : undefined;
}

interface SaleProps {
  campaign: Campaign;
  audience: Audience;
}

function OfferLink({
  campaign,
  audience,
  className,
}: SaleProps & { className: string }): ReactNode {
  const { t, href, site } = useFrame();
  return (
    <a
      className={className}
      href={href(
        campaign.link ??
          (audience === "business" ? site.release.links.businessOffer : site.release.links.offer),
      )}
      data-track={campaign.id}
    >
      {t("sale.action")}
    </a>
  );
}

export function SaleBanner({ campaign, audience, now }: SaleProps & { now: number }): ReactNode {
  const frame = useFrame();
  const discount = discountText(campaign, frame);
  return (
    <aside
      className={`sale-banner look-${campaignLook(campaign)}`}
      aria-label={frame.t("sale.label")}
      data-campaign={campaign.id}
      data-section="sale-banner"
      data-track-show={campaign.id}
    >
      <p>
        <strong dir="auto">{campaignName(campaign, frame)}</strong>
        {discount && <span>{discount}</span>}
      </p>
      <Countdown campaign={campaign} now={now} />
      <OfferLink campaign={campaign} audience={audience} className="sale-action" />
    </aside>
  );
}

/** The browser's script opens it, once a day at most. */
export function SalePopup({ campaign, audience }: SaleProps): ReactNode {
  const frame = useFrame();
  return (
    <dialog
      className="sale-popup look-cyber"
      aria-labelledby="sale-popup-title"
      data-popup=""
      data-section="sale-popup"
      data-track-show={campaign.id}
    >
      <h2 id="sale-popup-title" dir="auto">
        {campaignName(campaign, frame)}
      </h2>
      <p>{discountText(campaign, frame)}</p>
      <form className="actions" method="dialog">
        <OfferLink campaign={campaign} audience={audience} className="button accent" />
        <button className="button quiet">{frame.t("sale.later")}</button>
      </form>
    </dialog>
  );
}
