import type { ReactNode } from "react";
import { Band, Intro, Points, subheadingTag } from "../../render/band.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Contrast({ section, first }: SectionProps<"contrast">): ReactNode {
  const Heading = subheadingTag(first);
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <div className="grid" data-columns={2}>
        {[section.first, section.second].map(({ title, items }, at) => (
          <div key={title} className={at === 0 ? "card dark" : "card"}>
            <Heading>{title}</Heading>
            <Points points={items} />
          </div>
        ))}
      </div>
    </Band>
  );
}
