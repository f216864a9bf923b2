import type { ReactNode } from "react";
import { Actions, Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Drawing } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function NotFound({ section, first }: SectionProps<"not-found">): ReactNode {
  const { t, links } = useRenderContext();
  const actions = [
    { label: t("nav.home"), href: "/" },
    { label: t("nav.plans"), href: links.plans },
    { label: t("nav.download"), href: links.download },
  ].flatMap(({ label, href }) => (href ? { label, href } : []));
  const { picture } = section;
  return (
    <Band section={section} tone="dark" className={picture ? "hero beside" : "hero stacked"}>
      <Intro
        section={{ eyebrow: "404", title: t("notFound.title"), text: t("notFound.text") }}
        first={first}
      >
        <Actions actions={actions} />
      </Intro>
      {picture && <Drawing picture={picture} />}
    </Band>
  );
}
