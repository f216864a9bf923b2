import type { ReactNode } from "react";
import { describeProvider, PROVIDER_FACTS } from "#domain/embeds/providers.ts";
import type { Service } from "#domain/tags/services.ts";
import { useRenderContext } from "../../render/context.tsx";
import { DataTable } from "../../render/data-table.tsx";
import { Localised } from "../../render/localised.tsx";

export function Purpose({ service: { purpose, categories } }: { service: Service }): ReactNode {
  const { t } = useRenderContext();
  if (purpose) return <Localised text={purpose} />;
  return categories
    .map((category) => t(category === "advertising" ? "cookies.forAds" : "cookies.forAnalytics"))
    .join(" ");
}

interface ServiceTableProps {
  services: readonly Service[];
  Heading: "h2" | "h3";
}

/** The other companies that the site can contact: its tags, and the providers of its videos. */
export function ServiceTable({ services, Heading }: ServiceTableProps): ReactNode {
  const { t, site, uiLang, locale } = useRenderContext();
  const { embeds } = site.release;
  if (services.length + embeds.length === 0) return null;
  const either = new Intl.ListFormat(locale, { type: "disjunction" });
  const rows = [
    ...services.map((service) => [
      <bdi key="name">
        {service.name.includes(service.provider)
          ? service.name
          : `${service.name} (${service.provider})`}
      </bdi>,
      <Purpose key="purpose" service={service} />,
      either.format(service.categories.map((category) => t(`consent:${category}.title`))),
    ]),
    ...embeds.map((provider) => [
      <a key="name" href={PROVIDER_FACTS[provider].privacyPolicy} rel="noreferrer" dir="ltr">
        {describeProvider(provider)}
      </a>,
      t("cookies.forVideos"),
      t("cookies.onPlay"),
    ]),
  ];
  return (
    <div {...uiLang}>
      <Heading>{t("cookies.services")}</Heading>
      <DataTable
        label={t("cookies.services")}
        columns={[t("cookies.service"), t("cookies.purpose"), t("cookies.category")]}
        rows={rows}
      />
    </div>
  );
}
