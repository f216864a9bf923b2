import type { ReactNode } from "react";
import { Actions, Band, Intro } from "../../render/band.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function CallToAction({ section, first }: SectionProps<"cta">): ReactNode {
  return (
    <Band section={{ ...section, tone: section.tone === "dark" ? "light" : section.tone }}>
      <div className="cta-card dark">
        <Intro section={section} first={first}>
          <Actions actions={section.actions} />
        </Intro>
      </div>
    </Band>
  );
}
