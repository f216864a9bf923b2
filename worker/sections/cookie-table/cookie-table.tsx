import type { ReactNode } from "react";
import { CATEGORIES } from "#domain/consent/settings.ts";
import { COOKIE_PURPOSES, COOKIES, type CookieEntry } from "#domain/cookies/registry.ts";
import { PLATFORM_DESTINATIONS, PLATFORMS } from "#domain/platform.ts";
import { listServices } from "#domain/tags/services.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import { Band, Intro, subheadingTag } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { DataTable } from "../../render/data-table.tsx";
import type { SectionProps } from "../../render/section.tsx";
import { Purpose, ServiceTable } from "./services.tsx";

const PURPOSE_LANG = languageAttributes(SOURCE_LANGUAGE);
const APP_BANNER_COOKIES = new Set(["app_downloaded", "mobile_banner_minimized"]);

type Row = Omit<CookieEntry, "purpose"> & { purpose: ReactNode; domain?: string | undefined };

/** Drawn from the registry and the tags, so it cannot drift from what the site sets. */
export function CookieTable({ section, first }: SectionProps<"cookie-table">): ReactNode {
  const { t, format, site, uiLang } = useRenderContext();
  const { cookies, lifetimeDays } = site.config.consent;
  const services = listServices(site.config.integrations);
  const hasApp = PLATFORMS.some(
    (one) => one !== "web" && site.config.site.destinations[PLATFORM_DESTINATIONS[one]],
  );
  const inEnglish = (text: string): ReactNode => <span {...PURPOSE_LANG}>{text}</span>;
  const entries: Row[] = [
    ...COOKIES.filter(({ name }) => hasApp || !APP_BANNER_COOKIES.has(name)).map((entry) => ({
      ...entry,
      purpose: inEnglish(COOKIE_PURPOSES[entry.name]),
    })),
    ...services.flatMap((service) => {
      const purpose = (
        <>
          <bdi>{service.name}</bdi>: <Purpose service={service} />
        </>
      );
      return service.categories.flatMap((type) =>
        service.cookies.map((cookie) => ({ ...cookie, type, purpose })),
      );
    }),
    ...cookies.map((entry) => ({ ...entry, purpose: inEnglish(entry.purpose) })),
  ];
  const describeLifetime = ({
    kind,
    days = kind === "choice" ? lifetimeDays : undefined,
  }: Row): string =>
    days ? format.days(days) : t(kind === "campaign" ? "cookies.sale" : "cookies.session");
  const Heading = subheadingTag(first);
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      {(["essential", ...CATEGORIES] as const).map((type) => (
        <div key={type} {...uiLang}>
          <Heading>{t(`consent:${type}.title`)}</Heading>
          <DataTable
            label={t(`consent:${type}.title`)}
            columns={[t("cookies.name"), t("cookies.purpose"), t("cookies.lifetime")]}
            rows={entries
              .filter((entry) => entry.type === type && entry.kind !== "staff")
              .map((entry) => [
                <>
                  <code dir="ltr">{entry.name}</code>
                  {entry.domain && <small>{entry.domain}</small>}
                </>,
                entry.purpose,
                describeLifetime(entry),
              ])}
          />
        </div>
      ))}
      <ServiceTable services={services} Heading={Heading} />
    </Band>
  );
}
