import type { ReactNode } from "react";
import { BLOG_INTERACTIONS } from "#domain/analytics/events.ts";
import { articlePath } from "#domain/blog/listing.ts";
import type { ArticleSummary } from "#domain/blog/article.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import { isoDay } from "#domain/time.ts";
import { useRenderContext } from "../render/context.tsx";

export const ARTICLE_LANG = languageAttributes(SOURCE_LANGUAGE);
const EAGER_COVERS = 1;

export function Cover({
  article,
  isEager,
}: {
  article: ArticleSummary;
  isEager: boolean;
}): ReactNode {
  // React would add a preload link for a picture that is neither lazy nor low in priority.
  return (
    <picture>
      <img
        className="cover"
        src={useRenderContext().media(article.cover)}
        alt=""
        width={720}
        height={450}
        loading={isEager ? "eager" : "lazy"}
        fetchPriority={isEager ? "high" : undefined}
      />
    </picture>
  );
}

export function Dateline({ article }: { article: ArticleSummary }): ReactNode {
  const { t, format, uiLang } = useRenderContext();
  return (
    <p className="fine" {...uiLang}>
      <time dateTime={isoDay(article.date)}>{format.date(article.date)}</time>
      {` · ${t("blog.minutes", { count: article.minutes })}`}
    </p>
  );
}

interface ArticleCardsProps {
  articles: readonly ArticleSummary[];
  Heading: "h2" | "h3";
  /** The action of a click's Blog Interactions event. */
  action: string;
}

export function ArticleCards({ articles, Heading, action }: ArticleCardsProps): ReactNode {
  const { t, href, uiLang } = useRenderContext();
  return (
    <ul
      className="grid article-cards"
      data-columns={3}
      data-track-category={BLOG_INTERACTIONS}
      data-track-action={action}
      {...uiLang}
    >
      {articles.map((article, at) => (
        <li key={article.slug}>
          <Cover article={article} isEager={Heading === "h2" && at < EAGER_COVERS} />
          <p className="eyebrow">{t(`blog.category.${article.category}`)}</p>
          <Heading {...ARTICLE_LANG}>
            <a
              className="cover-link"
              href={href(articlePath(article.slug))}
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
