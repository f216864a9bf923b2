import type { ReactNode } from "react";
import { PLATFORMS, type Platform } from "#domain/platform.ts";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Icon } from "../../render/rich.tsx";
import { platformName, platformNeeds } from "./names.ts";
import type { SectionProps } from "../../render/section.tsx";

export function Platforms({ section, first }: SectionProps<"platforms">): ReactNode {
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <PlatformList />
    </Band>
  );
}

function PlatformList(): ReactNode {
  const context = useRenderContext();
  const pages: Partial<Record<Platform, string>> = context.links;
  const listed = PLATFORMS.filter((platform) => context.site.release.pages[pages[platform] ?? ""]);
  return (
    <ul {...context.uiLang}>
      {listed.map((platform) => (
        <li key={platform} className="card">
          <Icon icon={context.chrome.catalogue.platforms[platform].icon} />
          <a
            className="cover-link"
            href={context.href(pages[platform] ?? "")}
            data-track={platform}
          >
            {platformName(platform, context)}
          </a>
          <p className="fine">{platformNeeds(platform, context)}</p>
        </li>
      ))}
    </ul>
  );
}
