import type { ReactNode } from "react";
import { PLATFORM_DESTINATIONS, PLATFORMS, type Platform } from "#domain/platform.ts";
import { useFrame, type Frame } from "../view/frame.ts";
import { Drawing, Glyph } from "../view/rich.tsx";
import { Band, Intro, type SectionProps } from "./band.tsx";

function nameOf(platform: Platform, { chrome, t }: Frame): string {
  return chrome.catalogue.platforms[platform].name ?? t("download.webName");
}

function needsOf(platform: Platform, { chrome, t }: Frame): string {
  const version = chrome.catalogue.platforms[platform].needs;
  return version ? t("download.needs", { version }) : t("download.webNeeds");
}

function DownloadLink({
  platform,
  className,
  children,
}: {
  platform: Platform;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const { site, chrome } = useFrame();
  return (
    <a
      className={className}
      href={site.config.site.destinations[PLATFORM_DESTINATIONS[platform]]}
      data-track={platform}
      data-track-event="download"
      data-track-target={platform}
    >
      <Glyph icon={chrome.catalogue.platforms[platform].icon} />
      {children}
    </a>
  );
}

/** `own` is the visitor's platform, which comes first unless the page is about another. */
export function Download({
  section,
  first,
  own,
}: SectionProps<"download"> & { own: Platform }): ReactNode {
  const frame = useFrame();
  const { t, site, marks } = frame;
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
          <p className="actions" {...marks}>
            <DownloadLink platform={leading} className="button">
              {t(`download.${leading}`)}
            </DownloadLink>
            <span className="fine">{needsOf(leading, frame)}</span>
          </p>
        )}
        {others.length > 0 && (
          <div className="other-platforms" {...marks}>
            <p className="fine">{t("download.others")}</p>
            <ul className="chips">
              {others.map((platform) => (
                <li key={platform}>
                  <DownloadLink platform={platform}>{nameOf(platform, frame)}</DownloadLink>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Intro>
      <Drawing picture={section.picture} />
    </Band>
  );
}

export function Platforms({ section, first }: SectionProps<"platforms">): ReactNode {
  const frame = useFrame();
  const pages: Partial<Record<Platform, string>> = frame.site.release.links;
  const listed = PLATFORMS.filter((platform) => frame.site.release.pages[pages[platform] ?? ""]);
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <ul {...frame.marks}>
        {listed.map((platform) => (
          <li key={platform} className="card">
            <Glyph icon={frame.chrome.catalogue.platforms[platform].icon} />
            <a
              className="cover-link"
              href={frame.href(pages[platform] ?? "")}
              data-track={platform}
            >
              {nameOf(platform, frame)}
            </a>
            <p className="fine">{needsOf(platform, frame)}</p>
          </li>
        ))}
      </ul>
    </Band>
  );
}
