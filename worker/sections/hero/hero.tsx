import type { ReactNode } from "react";
import { Actions, Band, Intro, Points } from "../../render/band.tsx";
import { Drawing } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Hero({ section, first }: SectionProps<"hero">): ReactNode {
  const { picture, layout = picture ? "beside" : "stacked" } = section;
  return (
    <Band section={section} tone="dark" className={`hero ${layout}`}>
      <Intro section={section} first={first}>
        <Actions actions={section.actions} />
        <Points points={section.points} />
      </Intro>
      {picture && <Drawing picture={picture} />}
    </Band>
  );
}
