import type { ReactNode } from "react";
import { ChartFigure } from "../../charts/figure.tsx";
import { Band, Intro } from "../../render/band.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function ChartSection({ section, first }: SectionProps<"chart">): ReactNode {
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <ChartFigure chart={section.chart} />
    </Band>
  );
}
