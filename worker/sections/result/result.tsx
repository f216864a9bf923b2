import type { SiteConfig } from "#domain/config/site.ts";
import { Actions, Band, Intro } from "../../render/band.tsx";
import { Icon } from "../../render/rich.tsx";
import { perRequest } from "../../render/section.tsx";

const MAX_PARAMETER_LENGTH = 4096;

/** The deep link, with the listed parameters of this page's address and no others. */
function handOffLink(
  { url, parameters }: NonNullable<SiteConfig["appLink"]>,
  query: URLSearchParams,
): { href: string; carries: boolean } {
  const link = new URL(url);
  const passed = [...query].filter(
    ([name, value]) => parameters.includes(name) && value.length <= MAX_PARAMETER_LENGTH,
  );
  for (const [name, value] of passed) link.searchParams.set(name, value);
  return { href: link.href, carries: passed.length > 0 };
}

export const Result = perRequest<"result">(({ section, first, visit }) => {
  const { appLink } = visit.site.config.site;
  const link = section.handOff && appLink && handOffLink(appLink, visit.url.searchParams);
  return (
    <Band section={section} tone="tint">
      <Icon icon={section.icon} />
      <Intro section={section} first={first}>
        <Actions actions={section.actions}>
          {link && (
            <a className="button" href={link.href} data-hand-off={link.carries ? "" : undefined}>
              {section.handOff}
            </a>
          )}
        </Actions>
      </Intro>
    </Band>
  );
});
