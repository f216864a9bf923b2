import type { ReactNode } from "react";
import { campaignLook } from "#domain/campaigns/schedule.ts";
import { grants } from "#domain/consent/settings.ts";
import { isPhone, PLATFORM_DESTINATIONS, type Platform } from "#domain/platform.ts";
import type { PageOutcome } from "../pages/outcome.ts";
import { SaleBanner, SalePopup } from "../sale/banner.tsx";
import { useFrame } from "./frame.ts";
import { Glyph, LogoMark } from "./rich.tsx";

/** What stands above the header: the sale and, on a phone, the app. */
export function Notices({
  outcome: { visit, view, campaign },
}: {
  outcome: PageOutcome;
}): ReactNode {
  const { jar, site, consent, device, isPrivate, purpose } = visit;
  const isAllowed = view.audience === "personal" || site.config.campaigns.businessCampaign;
  const isOnPage = view.saleSection && (view.saleSection.campaign ?? campaign?.id) === campaign?.id;
  const announced = isAllowed && !isOnPage ? campaign : undefined;
  // What could not remember being closed would come back on every page.
  const canRemember = grants(consent, "functionality") && !isPrivate && purpose !== "offline";
  const popsUp =
    campaign &&
    campaignLook(campaign) === "cyber" &&
    !isOnPage &&
    canRemember &&
    !jar.get("popup_cyber_showed");
  return (
    <>
      {announced && <SaleBanner campaign={announced} audience={view.audience} now={visit.now} />}
      {popsUp && <SalePopup campaign={campaign} audience={view.audience} />}
      {canRemember && isPhone(device) && !jar.get("app_downloaded") && (
        <AppBanner
          platform={device}
          isMinimized={jar.get("mobile_banner_minimized") === "minimized"}
        />
      )}
    </>
  );
}

function AppBanner({
  platform,
  isMinimized,
}: {
  platform: Platform;
  isMinimized: boolean;
}): ReactNode {
  const { t, brand, site, chrome } = useFrame();
  const store = site.config.site.destinations[PLATFORM_DESTINATIONS[platform]];
  return (
    store && (
      <aside
        className={isMinimized ? "app-banner minimized" : "app-banner"}
        aria-label={t("download.getApp")}
        data-section="app-banner"
      >
        <LogoMark />
        <p>
          <strong>{brand.name}</strong>
          {t("download.appBanner")}
        </p>
        <a
          className="button small"
          href={store}
          data-track={platform}
          data-track-event="download"
          data-track-target={platform}
        >
          {t("download.getApp")}
        </a>
        <button
          className="icon-button needs-script"
          type="button"
          data-minimize=""
          aria-label={t("download.minimize")}
        >
          <Glyph icon={chrome.icons.x} />
        </button>
      </aside>
    )
  );
}
