import type { ReactNode } from "react";
import { BLOG_INTERACTIONS } from "#domain/analytics/events.ts";
import { articleAddress } from "#domain/blog/listing.ts";
import type { ArticleSummary } from "#domain/blog/article.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import { wallTime, writtenDay, type Moment } from "#domain/text/moment.ts";
import { useRenderContext } from "../render/context.tsx";
import { Localised } from "../render/localised.tsx";
import { Cover } from "./cover.tsx";
import { nameCategory } from "./names.ts";

export const ARTICLE_LANG = languageAttributes(SOURCE_LANGUAGE);
const EAGER_COVERS = 1;
const COLUMNS = 3;

/** The day as its writer wrote it, wherever the reader is. */
export function Day({ moment }: { moment: Moment }): ReactNode {
  const { format } = useRenderContext();
  return <time dateTime={writtenDay(moment)}>{format.date(wallTime(moment))}</time>;
}

export function Dateline({ article }: { article: ArticleSummary }): ReactNode {
  const { t, uiLang } = useRenderContext();
  return (
    <p className="fine" {...uiLang}>
      <Day moment={article} />
      {` · ${t("blog.minutes", { count: article.minutes })}`}
    </p>
  );
}

interface ArticleCardsProps {
  articles: readonly ArticleSummary[];
  Heading: "h2" | "h3";
  /** The action of a click's Blog Interactions event. */
  action: string;
  /** There are no others, so one or two spread over the row. */
  isWhole?: boolean;
}

export function ArticleCards({ articles, Heading, action, isWhole }: ArticleCardsProps): ReactNode {
  const context = useRenderContext();
  const { href, uiLang } = context;
  const columns = isWhole ? Math.min(articles.length, COLUMNS) : COLUMNS;
  const sizes = `(min-width: 60rem) ${columns < COLUMNS ? 36 : 24}rem, (min-width: 40rem) 50vw, 100vw`;
  return (
    <ul
      className="grid article-cards"
      data-columns={columns}
      data-track-category={BLOG_INTERACTIONS}
      data-track-action={action}
      {...uiLang}
    >
      {articles.map((article, at) => (
        <li key={article.slug}>
          <Cover article={article} isEager={Heading === "h2" && at < EAGER_COVERS} sizes={sizes} />
          {article.category && (
            <p className="eyebrow">
              <Localised text={nameCategory(context, article.category)} />
            </p>
          )}
          <Heading {...ARTICLE_LANG}>
            <a
              className="cover-link"
              href={href(articleAddress(article.slug))}
              data-track={article.slug}
            >
              {article.title}
            </a>
          </Heading>
          <p {...ARTICLE_LANG}>{article.description}</p>
          <Dateline article={article} />
        </li>
      ))}
    </ul>
  );
}
