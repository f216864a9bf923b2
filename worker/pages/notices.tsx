import type { ReactNode } from "react";
import { BrandSymbol } from "#client/brand/views/logo.tsx";
import { campaignLook } from "#domain/campaigns/schedule.ts";
import { grants } from "#domain/consent/settings.ts";
import { isPhone, PLATFORM_DESTINATIONS, type Platform } from "#domain/platform.ts";
import { OFFLINE_PATH } from "#domain/routing/addresses.ts";
import { CampaignBanner, CampaignPopup } from "../campaigns/banner.tsx";
import { useRenderContext } from "../render/context.tsx";
import type { LoadedPage } from "../render/page.ts";
import { Icon } from "../render/rich.tsx";

/** What stands above the header: the campaign, any warning and, on a phone, the app. */
export function Notices({ page }: { page: LoadedPage }): ReactNode {
  const { visit, offers, context } = page;
  const { campaign } = offers;
  const { audience } = offers.main;
  const { jar, site, consent, device, isPrivate, purpose } = visit;
  const isAllowed = page.audience === "personal" || site.config.campaigns.businessCampaign;
  const hero = page.sections.find((section) => section.type === "sale");
  const isOnPage = hero && (hero.campaign ?? campaign?.id) === campaign?.id;
  const announced = isAllowed && !isOnPage ? campaign : undefined;
  // Show these only where a cookie may note their closing, or they would come back on every page.
  const canRemember = grants(consent, "functionality") && !isPrivate && purpose !== "offline";
  const popsUp =
    campaign &&
    campaignLook(campaign) === "cyber" &&
    !isOnPage &&
    canRemember &&
    !jar.get("popup_cyber_showed");
  return (
    <>
      {announced && <CampaignBanner campaign={announced} audience={audience} now={visit.now} />}
      {popsUp && <CampaignPopup campaign={campaign} audience={audience} />}
      {purpose === "offline" && page.matchPath !== OFFLINE_PATH && (
        <Warning id="saved-copy" text={context.t("offline.savedCopy")} />
      )}
      {purpose !== "offline" && jar.get("coupon_invalid") && (
        <Warning id="invalid-coupon" text={context.t("plans.couponInvalid")} />
      )}
      {canRemember && isPhone(device) && !jar.get("app_downloaded") && (
        <AppBanner
          platform={device}
          isMinimized={jar.get("mobile_banner_minimized") === "minimized"}
        />
      )}
    </>
  );
}

function Warning({ id, text }: { id: string; text: string }): ReactNode {
  return (
    <p id={id} className="warning" role="alert">
      {text}
    </p>
  );
}

function AppBanner({
  platform,
  isMinimized,
}: {
  platform: Platform;
  isMinimized: boolean;
}): ReactNode {
  const { t, brand, site, chrome, media } = useRenderContext();
  const store = site.config.site.destinations[PLATFORM_DESTINATIONS[platform]];
  return (
    store && (
      <aside
        className={isMinimized ? "app-banner minimized" : "app-banner"}
        aria-label={t("download.getApp")}
        data-section="app-banner"
      >
        <BrandSymbol brand={brand} media={media} />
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
          <Icon icon={chrome.icons.x} />
        </button>
      </aside>
    )
  );
}
