import type { ReactNode } from "react";
import { Choices } from "#client/consent/views/choices.tsx";
import { LocationProvider } from "#client/router/location.tsx";
import { CATEGORIES } from "#domain/consent/settings.ts";
import { COOKIE_PURPOSES, COOKIES, type CookieEntry } from "#domain/cookies/registry.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import { toLocalAddress } from "#domain/routing/addresses.ts";
import type { Widget } from "../pages/view.ts";
import { useFrame } from "../view/frame.ts";
import { Band, Intro, subheadingOf, type PersonalProps, type SectionProps } from "./band.tsx";
import { DataTable } from "./table.tsx";

/** Drawn from the registry, so it cannot drift from what the site sets. */
export function CookieTable({ section, first }: SectionProps<"cookie-table">): ReactNode {
  const { t, format, site } = useFrame();
  const { cookies, lifetimeDays } = site.config.consent;
  const entries: CookieEntry[] = [
    ...COOKIES.map((entry) => ({ ...entry, purpose: COOKIE_PURPOSES[entry.name] })),
    ...cookies,
  ];
  const lifetimeOf = ({
    kind,
    days = kind === "choice" ? lifetimeDays : undefined,
  }: CookieEntry): string =>
    days ? format.days(days) : t(kind === "campaign" ? "cookies.sale" : "cookies.session");
  const Heading = subheadingOf(first);
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      {(["essential", ...CATEGORIES] as const).map((type) => (
        <div key={type}>
          <Heading>{t(`consent:${type}.title`)}</Heading>
          <DataTable
            label={t(`consent:${type}.title`)}
            columns={[t("cookies.name"), t("cookies.purpose"), t("cookies.lifetime")]}
            rows={entries
              .filter((entry) => entry.type === type && entry.kind !== "staff")
              .map((entry) => [
                <code key="name">{entry.name}</code>,
                entry.purpose,
                lifetimeOf(entry),
              ])}
          />
        </div>
      ))}
    </Band>
  );
}

/** The modal's choices as a page, for browsers without scripts. */
export function CookieSettings({
  section,
  visit,
  widget,
}: PersonalProps<"cookie-settings"> & { widget: Widget }): ReactNode {
  const { href, site } = useFrame();
  const { url, exchange, consent, policy } = visit;
  const from = toLocalAddress(
    url.searchParams.get("back") ?? exchange.request.headers.get("Referer"),
    url.origin,
  );
  return (
    <Band section={section}>
      <div className="consent-panel" {...languageAttributes(widget.language)}>
        <h1>{widget.texts.modal.title}</h1>
        <LocationProvider address={from && !from.startsWith(url.pathname) ? from : href("/")}>
          <Choices
            texts={widget.texts}
            consent={consent}
            gpc={policy.gpc}
            policyLink={href(site.config.consent.widget.policyLink)}
            isPage
          />
        </LocationProvider>
      </div>
    </Band>
  );
}
