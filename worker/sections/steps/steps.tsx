import type { ReactNode } from "react";
import { Band, gridColumns, Intro, subheadingTag } from "../../render/band.tsx";
import { Drawing, Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Steps({ section, first }: SectionProps<"steps">): ReactNode {
  const { picture, items } = section;
  const Heading = subheadingTag(first);
  return (
    <Band section={section} className={picture ? "steps pictured" : "steps"}>
      <Intro section={section} first={first} />
      {picture && <Drawing picture={picture} />}
      <ol className="grid" data-columns={picture ? 1 : gridColumns(items)}>
        {items.map(({ title, text }) => (
          <li key={title}>
            <Heading>{title}</Heading>
            <Rich as="p" html={text} />
          </li>
        ))}
      </ol>
    </Band>
  );
}
