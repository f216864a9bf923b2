import type { ReactNode } from "react";
import { BLOG_INTERACTIONS } from "#domain/analytics/events.ts";
import { articlePath, BLOG_PATH, isPublished, listPath } from "#domain/blog/listing.ts";
import type { Article, ArticleSummary } from "#domain/blog/article.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { articleStructuredData, breadcrumbs } from "../render/structured-data.ts";
import type { PageContent } from "../render/page.ts";
import { Band, Intro } from "../render/band.tsx";
import { canonicalOrigin } from "../storage/site.ts";
import { Contents } from "../render/contents.tsx";
import { useRenderContext, type RenderContext } from "../render/context.tsx";
import { Rich } from "../render/rich.tsx";
import type { Visit } from "../render/visit.ts";
import { ARTICLE_LANG, ArticleCards, Cover, Dateline } from "./cards.tsx";

const RELATED_ARTICLES = 3;
export function articlePage(
  visit: Visit,
  context: RenderContext,
  article: Article,
  blogIndex: readonly ArticleSummary[],
): PageContent {
  const related = article.related
    .flatMap((slug) => blogIndex.find((summary) => summary.slug === slug) ?? [])
    .filter((summary) => isPublished(summary, visit))
    .slice(0, RELATED_ARTICLES);
  const path = articlePath(article.slug);
  const address = canonicalOrigin(visit.site, visit.url) + path;
  const hash = `${visit.site.release.articles[article.slug]} ${address}`;
  return {
    template: "article",
    matchPath: articlePath(":slug"),
    hash,
    lang: ARTICLE_LANG,
    audience: "personal",
    sections: [],
    head: {
      path,
      title: article.title,
      description: article.description,
      image: article.image,
      isIndexable: !article.draft,
      translations: [SOURCE_LANGUAGE],
      published: article.date,
      structuredData: (canonical, origin) => [
        articleStructuredData(article, context.brand, canonical, origin),
        breadcrumbs([
          [context.t("nav.blog"), origin + BLOG_PATH],
          [article.title, canonical],
        ]),
      ],
    },
    body: (
      <>
        <ArticleText article={article} address={address} hash={hash} />
        {related.length > 0 && <Related articles={related} />}
      </>
    ),
  };
}

function ArticleText({
  article,
  address,
  hash,
}: {
  article: Article;
  address: string;
  hash: string;
}): ReactNode {
  const { t, href, uiLang } = useRenderContext();
  return (
    <article data-track-category={BLOG_INTERACTIONS}>
      <Band
        section={{ type: "article-top", hash: `${hash} top` }}
        tone="tint"
        className="article-top beside"
      >
        <div className="intro">
          <a
            className="eyebrow"
            href={href(listPath({ category: article.category, page: 1 }))}
            data-track={article.category}
            data-track-action="Category"
            {...uiLang}
          >
            {t(`blog.category.${article.category}`)}
          </a>
          <h1>{article.title}</h1>
          <p className="lead">{article.description}</p>
          <div>
            <strong>{article.author}</strong>
            <Dateline article={article} />
          </div>
        </div>
        <Cover article={article} isEager />
      </Band>
      <Band section={{ type: "article", hash: `${hash} text` }} className="with-contents">
        <Contents headings={article.headings} />
        <div data-track-action="Link">
          <Rich className="prose article-body" html={article} />
          <Share title={article.title} url={address} />
        </div>
      </Band>
    </article>
  );
}

/** Plain links: nothing is loaded from these sites until one is followed. */
function Share({ title, url }: { title: string; url: string }): ReactNode {
  const { t, uiLang } = useRenderContext();
  const links = {
    LinkedIn: `https://www.linkedin.com/sharing/share-offsite/?${new URLSearchParams({ url })}`,
    Reddit: `https://www.reddit.com/submit?${new URLSearchParams({ url, title })}`,
    X: `https://x.com/intent/post?${new URLSearchParams({ url, text: title })}`,
    // Mail programs would show the + that URLSearchParams writes for a space.
    [t("blog.email")]:
      `mailto:?subject=${encodeURIComponent(title)}&body=${encodeURIComponent(url)}`,
  };
  return (
    <div className="share" data-track-action="Share" {...uiLang}>
      <p className="eyebrow">{t("blog.share")}</p>
      <ul className="chips">
        {Object.entries(links).map(([name, link]) => (
          <li key={name}>
            <a href={link} rel="noreferrer nofollow" data-track={name}>
              {name}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Related({ articles }: { articles: readonly ArticleSummary[] }): ReactNode {
  const { t, uiLang } = useRenderContext();
  return (
    <div {...uiLang}>
      <Band
        section={{ type: "articles", hash: `related ${articles.map(({ slug }) => slug)}` }}
        tone="tint"
      >
        <Intro section={{ title: t("blog.related") }} first={false} />
        <ArticleCards articles={articles} Heading="h3" action="Related article" />
      </Band>
    </div>
  );
}
