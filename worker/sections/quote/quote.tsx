import type { ReactNode } from "react";
import { Band, Intro } from "../../render/band.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

/** Marks that the author typed around the whole text, where the page sets those of its language. */
const OWN_MARKS = /^(?:["“„«]|&quot;)\s*((?:(?!&quot;)[^“”„«»])*?)\s*(?:["”“»]|&quot;)$/;

export function Quote({ section, first }: SectionProps<"quote">): ReactNode {
  const { text, source, role, portrait } = section;
  return (
    <Band section={section} tone="tint" className="quote centred">
      <Intro section={{ ...section, text: undefined }} first={first} />
      <figure>
        <blockquote>
          <Rich as="p" html={{ html: text.html.replace(OWN_MARKS, "$1") }} />
        </blockquote>
        <figcaption>
          {portrait && <Rich className="portrait" html={portrait} />}
          <p>
            <strong>{source}</strong>
            {role && <Rich as="span" className="fine" html={role} />}
          </p>
        </figcaption>
      </figure>
    </Band>
  );
}
