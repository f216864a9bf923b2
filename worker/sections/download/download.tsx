import type { ReactNode } from "react";
import {
  devicePlatform,
  PLATFORM_DESTINATIONS,
  PLATFORMS,
  type Platform,
} from "#domain/platform.ts";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Drawing, Icon } from "../../render/rich.tsx";
import { platformName, platformNeeds } from "../platforms/names.ts";
import { perRequest } from "../../render/section.tsx";

/** The visitor's own platform comes first, unless the page is about another. */
export const Download = perRequest<"download">(({ section, first, visit }) => {
  const context = useRenderContext();
  const { t, site, uiLang } = context;
  const own = devicePlatform(visit.device);
  const offered = (section.among ?? PLATFORMS).filter(
    (platform) => site.config.site.destinations[PLATFORM_DESTINATIONS[platform]],
  );
  const leading = offered.find((platform) => platform === (section.platform ?? own)) ?? offered[0];
  const others = offered
    .filter((platform) => platform !== leading)
    .toSorted((one, other) => Number(other === own) - Number(one === own));
  return (
    <Band section={section} tone="dark" className="hero beside">
      <Intro section={section} first={first}>
        {leading && (
          <p className="actions" {...uiLang}>
            <DownloadLink platform={leading} className="button">
              {t(`download.${leading}`)}
            </DownloadLink>
            <span className="fine">{platformNeeds(leading, context)}</span>
          </p>
        )}
        {others.length > 0 && (
          <div className="other-platforms" {...uiLang}>
            <p className="fine">{t("download.others")}</p>
            <ul className="chips">
              {others.map((platform) => (
                <li key={platform}>
                  <DownloadLink platform={platform}>{platformName(platform, context)}</DownloadLink>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Intro>
      <Drawing picture={section.picture} />
    </Band>
  );
});

function DownloadLink({
  platform,
  className,
  children,
}: {
  platform: Platform;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const { site, chrome } = useRenderContext();
  return (
    <a
      className={className}
      href={site.config.site.destinations[PLATFORM_DESTINATIONS[platform]]}
      data-track={platform}
      data-track-event="download"
      data-track-target={platform}
    >
      <Icon icon={chrome.catalogue.platforms[platform].icon} />
      {children}
    </a>
  );
}
