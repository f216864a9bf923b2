import type { ReactNode } from "react";
import { Band, Intro } from "../../render/band.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Prose({ section, first }: SectionProps<"prose">): ReactNode {
  return (
    <Band section={section} className="essay">
      <Intro section={section} first={first} />
    </Band>
  );
}
