import type { ReactNode } from "react";
import { CATEGORIES } from "#domain/consent/settings.ts";
import { COOKIE_PURPOSES, COOKIES, type CookieEntry } from "#domain/cookies/registry.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import { Band, Intro, subheadingTag } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { DataTable } from "../../render/data-table.tsx";
import type { SectionProps } from "../../render/section.tsx";

const PURPOSE_LANG = languageAttributes(SOURCE_LANGUAGE);

/** Drawn from the registry, so it cannot drift from what the site sets. */
export function CookieTable({ section, first }: SectionProps<"cookie-table">): ReactNode {
  const { t, format, site, uiLang } = useRenderContext();
  const { cookies, lifetimeDays } = site.config.consent;
  const entries: CookieEntry[] = [
    ...COOKIES.map((entry) => ({ ...entry, purpose: COOKIE_PURPOSES[entry.name] })),
    ...cookies,
  ];
  const describeLifetime = ({
    kind,
    days = kind === "choice" ? lifetimeDays : undefined,
  }: CookieEntry): string =>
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
                <code key="name" dir="ltr">
                  {entry.name}
                </code>,
                <span key="purpose" {...PURPOSE_LANG}>
                  {entry.purpose}
                </span>,
                describeLifetime(entry),
              ])}
          />
        </div>
      ))}
    </Band>
  );
}
