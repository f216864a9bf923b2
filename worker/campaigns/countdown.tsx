import type { ReactNode } from "react";
import { hideWindow } from "#domain/campaigns/schedule.ts";
import type { Campaign } from "#domain/config/campaigns.ts";
import {
  splitCountdown,
  isWithin,
  timeLeft,
  type CountdownSettings,
} from "#domain/campaigns/countdown.ts";
import { useRenderContext } from "../render/context.tsx";

/** The time left as of this request. The browser's script keeps it ticking, and hides and shows it. */
export function Countdown({ campaign, now }: { campaign: Campaign; now: number }): ReactNode {
  const { t, pluralForms, locale } = useRenderContext();
  const settings: CountdownSettings = {
    end: campaign.endTimestamp,
    hide: hideWindow(campaign),
    locale,
    days: pluralForms("sale.days"),
  };
  const isHidden = isWithin(settings.hide, now);
  const { days, clock } = splitCountdown(timeLeft(settings.end, now));
  return (
    <p
      className="countdown"
      role="timer"
      hidden={isHidden}
      data-countdown={isHidden ? undefined : settings.end}
      data-ticker={JSON.stringify(settings)}
    >
      <span>{t("sale.endsIn")}</span>
      <b>{days > 0 && !isHidden ? t("sale.days", { count: days }) : ""}</b>
      <b dir="ltr">{isHidden ? "" : clock}</b>
    </p>
  );
}
