import type { ReactNode } from "react";
import { Band, Intro } from "../../render/band.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Faq({ section, first }: SectionProps<"faq">): ReactNode {
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <div>
        {section.items.map(({ question, answer }) => (
          <details key={question}>
            <summary data-track={question}>{question}</summary>
            <Rich className="prose" html={answer} />
          </details>
        ))}
      </div>
    </Band>
  );
}
