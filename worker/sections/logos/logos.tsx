import type { ReactNode } from "react";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

/** Each logo has a tile of its own, so it keeps its colours and still shows on any band. */
export function Logos({ section, first }: SectionProps<"logos">): ReactNode {
  const { href } = useRenderContext();
  return (
    <Band section={section} className="logos centred">
      <Intro section={section} first={first} />
      <ul>
        {section.items.map(({ name, image, href: address, onDark }, at) => (
          <li key={at}>
            <Rich className={onDark ? "logo-tile dark" : "logo-tile light"} html={image} />
            {address ? (
              <a className="cover-link" href={href(address)} data-track={name}>
                {name}
              </a>
            ) : (
              name
            )}
          </li>
        ))}
      </ul>
    </Band>
  );
}
