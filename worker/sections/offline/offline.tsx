import type { ReactNode } from "react";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Icon } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Offline({ section, first }: SectionProps<"offline">): ReactNode {
  const { t } = useRenderContext();
  return (
    <Band section={section} tone="tint" className="result">
      <Icon icon={section.icon} />
      <Intro section={{ title: t("offline.title"), text: t("offline.text") }} first={first}>
        <p className="actions">
          <button className="button needs-script" type="button" data-reload="">
            {t("offline.retry")}
          </button>
        </p>
      </Intro>
    </Band>
  );
}
