import { campaignLook } from "../../../../domain/campaigns/schedule.ts";
import { splitCountdown, timeLeft } from "../../../../domain/campaigns/countdown.ts";

export function loadCampaign({ offers: { campaign }, visit, context: { t, format, pluralForms } }) {
  if (!campaign) return undefined;
  const { days, clock } = splitCountdown(timeLeft(campaign.endTimestamp, visit.now));
  return {
    id: campaign.id,
    look: campaignLook(campaign),
    end: campaign.endTimestamp,
    ticker: JSON.stringify({ end: campaign.endTimestamp, days: pluralForms("sale.days") }),
    name: t("sale.name"),
    discount: t("sale.discount", { percent: format.percent(campaign.discount) }),
    endsIn: t("sale.endsIn"),
    days: t("sale.days", { count: days }),
    clock,
    action: t("sale.action"),
  };
}
