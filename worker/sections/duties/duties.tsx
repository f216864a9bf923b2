import type { ReactNode } from "react";
import { Band, Intro, subheadingTag } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Duties({ section, first }: SectionProps<"duties">): ReactNode {
  const { href } = useRenderContext();
  const Heading = subheadingTag(first);
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      {section.items.map(({ label, title, text, features }) => (
        <div key={title} className="duty">
          <div>
            {label && <p className="eyebrow">{label}</p>}
            <Heading>{title}</Heading>
          </div>
          <div>
            <Rich className="prose" html={text} />
            <ul className="chips">
              {features.map((feature) => (
                <li key={feature.label}>
                  <a href={href(feature.href)} data-track={feature.label}>
                    {feature.label}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        </div>
      ))}
    </Band>
  );
}
