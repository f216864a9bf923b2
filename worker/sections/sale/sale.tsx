import { campaignName, discountText } from "../../campaigns/banner.tsx";
import { Countdown } from "../../campaigns/countdown.tsx";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Drawing } from "../../render/rich.tsx";
import { visibleCampaign } from "../../render/visit.ts";
import { perRequest } from "../../render/section.tsx";

/** A hero with the live offer, or with other words while there is none. */
export const CampaignHero = perRequest<"sale">(({ section, first, visit, audience }) => {
  const context = useRenderContext();
  const live = visibleCampaign(visit, audience);
  const campaign = (section.campaign ?? live?.id) === live?.id ? live : undefined;
  return (
    <Band
      section={section}
      tone="dark"
      className={campaign ? "hero beside on-sale" : "hero beside"}
      isReplaceable
    >
      <Intro section={campaign ? section.live : section.idle} first={first}>
        {campaign && (
          <div
            className="offer"
            data-campaign={campaign.id}
            data-track-show={campaign.id}
            {...context.uiLang}
          >
            <strong>{discountText(campaign, context) ?? campaignName(campaign, context)}</strong>
            <Countdown campaign={campaign} now={visit.now} />
          </div>
        )}
      </Intro>
      <Drawing picture={(!campaign && section.idle.picture) || section.picture} />
    </Band>
  );
});
