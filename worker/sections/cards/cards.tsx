import type { ReactNode } from "react";
import { Band, gridColumns, Intro, subheadingTag } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Icon, Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Cards({ section, first }: SectionProps<"cards">): ReactNode {
  const { href } = useRenderContext();
  const Heading = subheadingTag(first);
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <ul className="grid" data-columns={gridColumns(section.items)}>
        {section.items.map((item) => (
          <li key={item.title} className="card">
            <Icon icon={item.icon} />
            <Heading>
              {item.href ? (
                <a className="cover-link" href={href(item.href)} data-track={item.title}>
                  {item.title}
                </a>
              ) : (
                item.title
              )}
            </Heading>
            <Rich as="p" html={item.text} />
          </li>
        ))}
      </ul>
    </Band>
  );
}
