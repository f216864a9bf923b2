import type { ReactNode } from "react";
import type { SiteConfig } from "#domain/config/site.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import { useFrame } from "../view/frame.ts";
import { Drawing, Glyph } from "../view/rich.tsx";
import { Actions, Band, Intro, type PersonalProps, type SectionProps } from "./band.tsx";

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

export function Result({ section, first, visit }: PersonalProps<"result">): ReactNode {
  const { appLink } = visit.site.config.site;
  const link = section.handOff && appLink && handOffLink(appLink, visit.url.searchParams);
  return (
    <Band section={section} tone="tint">
      <Glyph icon={section.icon} />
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
}

export function NotFound({ section, first }: SectionProps<"not-found">): ReactNode {
  const { t, site } = useFrame();
  const actions = [
    { label: t("nav.home"), href: "/" },
    { label: t("nav.plans"), href: site.release.links.plans },
    { label: t("nav.download"), href: site.release.links.download },
  ];
  return (
    <Band section={section} tone="dark" className="hero beside">
      <Intro
        section={{
          eyebrow: "404",
          title: t("notFound.title"),
          text: { html: escapeMarkup(t("notFound.text")) },
        }}
        first={first}
      >
        <Actions actions={actions} />
      </Intro>
      <Drawing picture={section.picture} />
    </Band>
  );
}

export function Offline({ section, first }: SectionProps<"offline">): ReactNode {
  const { t } = useFrame();
  return (
    <Band section={section} tone="tint" className="result">
      <Glyph icon={section.icon} />
      <Intro
        section={{ title: t("offline.title"), text: { html: escapeMarkup(t("offline.text")) } }}
        first={first}
      >
        <p className="actions">
          <button className="button needs-script" type="button" data-reload="">
            {t("offline.retry")}
          </button>
        </p>
      </Intro>
    </Band>
  );
}
