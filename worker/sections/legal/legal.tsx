import type { ReactNode } from "react";
import { slugify } from "#domain/text/slug.ts";
import { Band } from "../../render/band.tsx";
import { Contents } from "../../render/contents.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

/** Each clause has a plain summary beside its binding text. */
export function Legal({ section }: SectionProps<"legal">): ReactNode {
  const { t, format, uiLang } = useRenderContext();
  const headings = section.clauses.map(({ title }) => ({ id: slugify(title), text: title }));
  return (
    <Band section={section} className="legal with-contents">
      <Contents headings={headings} />
      <div>
        <p className="fine" {...uiLang}>
          {t("legal.updated", { date: format.date(section.updated) })}
        </p>
        {section.clauses.map(({ title, summary, text }, at) => (
          <div key={title} className="clause">
            <h2 id={slugify(title)}>{`${at + 1}. ${title}`}</h2>
            <div className="card">
              <p className="eyebrow" {...uiLang}>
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
