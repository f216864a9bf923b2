import type { ReactNode } from "react";
import { slugify } from "#domain/text/slug.ts";
import { Contents } from "../view/contents.tsx";
import { useFrame } from "../view/frame.ts";
import { Rich } from "../view/rich.tsx";
import { Band, type SectionProps } from "./band.tsx";

/** Each clause has a plain summary beside its binding text. */
export function Legal({ section }: SectionProps<"legal">): ReactNode {
  const { t, format, marks } = useFrame();
  const headings = section.clauses.map(({ title }) => ({ id: slugify(title), text: title }));
  return (
    <Band section={section} className="legal with-contents">
      <Contents headings={headings} />
      <div>
        <p className="fine" {...marks}>
          {t("legal.updated", { date: format.date(section.updated) })}
        </p>
        {section.clauses.map(({ title, summary, text }, at) => (
          <div key={title} className="clause">
            <h2 id={slugify(title)}>{`${at + 1}. ${title}`}</h2>
            <div className="card">
              <p className="eyebrow" {...marks}>
                {t("legal.summary")}
              </p>
              <Rich as="p" html={summary} />
            </div>
            <Rich className="prose" html={text} />
          </div>
        ))}
      </div>
    </Band>
  );
}
