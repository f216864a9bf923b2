import type { ReactNode } from "react";
import { campaignDiscount, campaignLook } from "#domain/campaigns/schedule.ts";
import type { Campaign } from "#domain/config/campaigns.ts";
import type { Audience } from "#domain/config/fields.ts";
import { useRenderContext, type RenderContext } from "../render/context.tsx";
import { Countdown } from "./countdown.tsx";
import { DEFAULT_CAMPAIGNS } from "#domain/released-defaults.ts";

export function campaignName({ id, text }: Campaign, context: RenderContext): string {
  const { t, language, site, filler } = context;
  const own =
    typeof text === "object" ? (text[language.code] ?? text[site.languages.default.code]) : text;
  if (own !== undefined) return filler.fillText(own);
  return t([`sale.names.${id}`, DEFAULT_CAMPAIGNS.get(id)?.nameKey ?? "", "sale.name"]);
}

export function discountText(campaign: Campaign, { t, format }: RenderContext): string | undefined {
  const discount = campaignDiscount(campaign);
  return discount ? t("sale.discount", { percent: format.percent(discount) }) : undefined;
}

interface CampaignProps {
  campaign: Campaign;
  audience: Audience;
}

function OfferLink({
  campaign,
  audience,
  className,
}: CampaignProps & { className: string }): ReactNode {
  const { t, href, links } = useRenderContext();
  return (
    <a
      className={className}
      href={href(campaign.link ?? (audience === "business" ? links.businessOffer : links.offer))}
      data-track={campaign.id}
    >
      {t("sale.action")}
    </a>
  );
}

export function CampaignBanner({
  campaign,
  audience,
  now,
}: CampaignProps & { now: number }): ReactNode {
  const context = useRenderContext();
  const discount = discountText(campaign, context);
  return (
    <aside
      className={`sale-banner look-${campaignLook(campaign)}`}
      aria-label={context.t("sale.label")}
      data-campaign={campaign.id}
      data-section="sale-banner"
      data-track-show={campaign.id}
    >
      <p>
        <strong dir="auto">{campaignName(campaign, context)}</strong>
        {discount && <span>{discount}</span>}
      </p>
      <Countdown campaign={campaign} now={now} />
      <OfferLink campaign={campaign} audience={audience} className="sale-action" />
    </aside>
  );
}

/** The browser's script opens it, once a day at most. */
export function CampaignPopup({ campaign, audience }: CampaignProps): ReactNode {
  const context = useRenderContext();
  return (
    <dialog
      className="sale-popup look-cyber"
      aria-labelledby="sale-popup-title"
      data-popup=""
      data-section="sale-popup"
      data-track-show={campaign.id}
    >
      <h2 id="sale-popup-title" dir="auto">
        {campaignName(campaign, context)}
      </h2>
      <p>{discountText(campaign, context)}</p>
      <form className="actions" method="dialog">
        <OfferLink campaign={campaign} audience={audience} className="button accent" />
        <button className="button quiet">{context.t("sale.later")}</button>
      </form>
    </dialog>
  );
}
