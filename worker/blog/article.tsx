import type { ReactNode } from "react";
import { BLOG_INTERACTIONS } from "#domain/analytics/events.ts";
import {
  articlePath,
  BLOG_PATH,
  isPublished,
  listPath,
  type BlogReader,
} from "#domain/blog/listing.ts";
import type { Article, ArticleSummary } from "#domain/blog/article.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import { articleStructuredData, breadcrumbs } from "../pages/structured-data.ts";
import type { View } from "../pages/view.ts";
import { Band, Intro } from "../sections/band.tsx";
import { originOf } from "../store/site.ts";
import { Contents } from "../view/contents.tsx";
import { useFrame, type Frame } from "../view/frame.ts";
import { Rich } from "../view/rich.tsx";
import type { PageVisit } from "../visit/page-visit.ts";
import { ARTICLE_MARKS, ArticleCards, Cover, Dateline } from "./cards.tsx";

const RELATED_ARTICLES = 3;
const bySlug = new WeakMap<readonly ArticleSummary[], Map<string, ArticleSummary>>();

export function articleView(
  visit: PageVisit,
  frame: Frame,
  { article, blogIndex }: { article: Article; blogIndex: ArticleSummary[] },
  reader: BlogReader,
): View {
  const summaries =
    bySlug.get(blogIndex) ?? new Map(blogIndex.map((summary) => [summary.slug, summary]));
  bySlug.set(blogIndex, summaries);
  const related = article.related
    .flatMap((slug) => summaries.get(slug) ?? [])
    .filter((summary) => isPublished(summary, reader))
    .slice(0, RELATED_ARTICLES);
  const path = articlePath(article.slug);
  const address = originOf(visit.site, visit.url) + path;
  return {
    template: "article",
    matchPath: articlePath(":slug"),
    key: path,
    marks: ARTICLE_MARKS,
    audience: "personal",
    head: () => ({
      path,
      title: article.title,
      description: article.description,
      image: article.image,
      isIndexable: !article.draft,
      translations: [SOURCE_LANGUAGE],
      published: article.date,
      structuredData: (canonical, origin) => [
        articleStructuredData(article, frame.brand, canonical, origin),
        breadcrumbs([
          [frame.t("nav.blog"), origin + BLOG_PATH],
          [article.title, canonical],
        ]),
      ],
    }),
    parts: [
      { key: address, render: () => <ArticleText article={article} address={address} /> },
      {
        key: `related ${related.map(({ slug }) => slug).join()}`,
        render: () => <Related articles={related} />,
      },
    ],
  };
}

function ArticleText({ article, address }: { article: Article; address: string }): ReactNode {
  const { t, href, marks } = useFrame();
  return (
    <article data-track-category={BLOG_INTERACTIONS}>
      <Band section={{ type: "article-top" }} tone="tint" className="article-top beside">
        <div className="intro">
          <a
            className="eyebrow"
            href={href(listPath({ category: article.category, page: 1 }))}
            data-track={article.category}
            data-track-action="Category"
            {...marks}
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
      <Band section={{ type: "article" }} className="with-contents">
        <Contents headings={article.headings} />
        <div data-track-action="Link">
          <Rich className="prose article-body" html={article} />
          <Share title={article.title} address={address} />
        </div>
      </Band>
    </article>
  );
}

/** Plain links: nothing is loaded from these sites until one is followed. */
function Share({ title, address }: { title: string; address: string }): ReactNode {
  const { t, marks } = useFrame();
  const [text, url] = [encodeURIComponent(title), encodeURIComponent(address)];
  const links = {
    LinkedIn: `https://www.linkedin.com/sharing/share-offsite/?url=${url}`,
    Reddit: `https://www.reddit.com/submit?url=${url}&title=${text}`,
    X: `https://x.com/intent/post?url=${url}&text=${text}`,
    [t("blog.email")]: `mailto:?subject=${text}&body=${url}`,
  };
  return (
    <div className="share" data-track-action="Share" {...marks}>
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
  const { t, marks } = useFrame();
  return (
    articles.length > 0 && (
      <div {...marks}>
        <Band section={{ type: "articles" }} tone="tint">
          <Intro section={{ title: t("blog.related") }} first={false} />
          <ArticleCards articles={articles} Heading="h3" action="Related article" />
        </Band>
      </div>
    )
  );
}
