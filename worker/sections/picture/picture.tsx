import type { ReactNode } from "react";
import { Band, Intro } from "../../render/band.tsx";
import { Drawing, Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function PictureSection({ section, first }: SectionProps<"picture">): ReactNode {
  const { picture, caption } = section;
  return (
    <Band section={section} className="picture centred">
      <Intro section={section} first={first} />
      <figure>
        <Drawing picture={picture} />
        {caption && (
          <figcaption className="fine">
            <Rich as="span" html={caption} />
          </figcaption>
        )}
      </figure>
    </Band>
  );
}
