import type { ReactNode } from "react";
import { BLOG_INTERACTIONS } from "#domain/analytics/events.ts";
import {
  ARTICLES_PER_PAGE,
  FEED_PATH,
  isPublished,
  listPath,
  pageCount,
  publishedIn,
  SEARCH_PATH,
  type ListAddress,
  type BlogReader,
} from "#domain/blog/listing.ts";
import { MAX_QUERY_LENGTH, search } from "#domain/blog/search.ts";
import { type ArticleSummary, type SearchIndex } from "#domain/blog/article.ts";
import { BLOG_IMAGE } from "#domain/content/page.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import type { PageHead, View } from "../pages/view.ts";
import { Band, Intro } from "../sections/band.tsx";
import { useFrame, type Frame } from "../view/frame.ts";
import { Glyph } from "../view/rich.tsx";
import type { PageVisit } from "../visit/page-visit.ts";
import { ArticleCards } from "./cards.tsx";
import { Pagination } from "./pagination.tsx";

const MAX_RESULTS = 30;

function listHead(
  path: string,
  title: string,
  description: string,
  isIndexable: boolean,
): PageHead {
  return {
    path,
    title,
    description,
    isIndexable,
    image: BLOG_IMAGE,
    translations: [SOURCE_LANGUAGE],
    structuredData: (url) => [{ "@type": "CollectionPage", name: title, description, url }],
  };
}

/** A page of the blog's list or of a category's. It needs the index alone. Past the end there is none. */
export function listView(
  frame: Frame,
  address: ListAddress,
  index: readonly ArticleSummary[],
  reader: BlogReader,
): View | undefined {
  const { t } = frame;
  const { category, page } = address;
  const listed = publishedIn(index, category, reader);
  const pages = pageCount(listed);
  if (page > Math.max(pages, 1)) return undefined;

  const path = listPath(address);
  const articles = listed.slice((page - 1) * ARTICLES_PER_PAGE, page * ARTICLES_PER_PAGE);
  const name = t(category ? `blog.category.${category}` : "blog.title");
  const about = category
    ? t("blog.categoryDescription", { category: name })
    : t("blog.description");
  const number = page > 1 ? t("blog.page", { page }) : undefined;
  return {
    template: "blog-list",
    matchPath: `/blog${category ? "/category/:category" : ""}${page > 1 ? "/:page" : ""}`,
    key: `${path} ${pages > 0}`,
    marks: frame.marks,
    audience: "personal",
    head: () =>
      listHead(
        path,
        [category ? `${name} · ${t("nav.blog")}` : name, number].filter(Boolean).join(" · "),
        number ? `${about} ${number}.` : about,
        pages > 0,
      ),
    parts: [
      {
        key: `${path} top`,
        render: () => (
          <ListTop title={name} text={about} eyebrow={number} current={category ?? "all"} />
        ),
      },
      {
        key: `${path} ${pages} ${articles.map(({ slug }) => slug).join()}`,
        render: () => (
          <Band section={{ type: "blog-list" }}>
            <ArticleCards articles={articles} Heading="h2" action="Article" />
            <Pagination address={address} pages={pages} />
          </Band>
        ),
      },
    ],
  };
}

export function searchView(
  visit: PageVisit,
  frame: Frame,
  indexes: { blogIndex: ArticleSummary[]; searchIndex: SearchIndex },
  reader: BlogReader,
): View {
  const { t } = frame;
  const query = (visit.url.searchParams.get("q") ?? "").trim().slice(0, MAX_QUERY_LENGTH);
  const found = search(indexes.searchIndex, query)
    .flatMap((at) => indexes.blogIndex[at] ?? [])
    .filter((article) => isPublished(article, reader));
  const summary =
    found.length > 0
      ? t("blog.results", { count: found.length })
      : t(query ? "blog.noResults" : "blog.description");
  const results = (): ReactNode => (
    <>
      <ListTop title={t("blog.searchLabel")} text={summary} query={query} />
      {found.length > 0 && (
        <Band section={{ type: "blog-list" }}>
          <ArticleCards
            articles={found.slice(0, MAX_RESULTS)}
            Heading="h2"
            action="Search result"
          />
        </Band>
      )}
    </>
  );
  return {
    template: "blog-search",
    matchPath: SEARCH_PATH,
    key: SEARCH_PATH,
    marks: frame.marks,
    audience: "personal",
    head: () =>
      listHead(
        SEARCH_PATH,
        t("blog.searchLabel"),
        `${t("blog.searchLabel")}. ${t("blog.description")}`,
        false,
      ),
    parts: [{ render: results }],
  };
}

interface ListTopProps {
  title: string;
  text: string;
  eyebrow?: string | undefined;
  current?: string;
  query?: string;
}

function ListTop({ title, text, eyebrow, current, query }: ListTopProps): ReactNode {
  const { t, href, chrome, site } = useFrame();
  return (
    <Band section={{ type: "blog-top" }} tone="tint">
      <Intro section={{ title, eyebrow, text: { html: escapeMarkup(text) } }} first />
      <form
        className="search"
        role="search"
        action={href(SEARCH_PATH)}
        data-track-category={BLOG_INTERACTIONS}
        data-track-submit="Search"
      >
        <input
          type="search"
          name="q"
          defaultValue={query}
          maxLength={MAX_QUERY_LENGTH}
          aria-label={t("blog.searchLabel")}
          placeholder={t("blog.searchLabel")}
        />
        <button className="button small">{t("blog.search")}</button>
      </form>
      <nav
        aria-label={t("blog.categories")}
        data-track-category={BLOG_INTERACTIONS}
        data-track-action="Category"
      >
        <ul className="chips">
          {[undefined, ...site.release.categories].map((category) => (
            <li key={category ?? "all"}>
              <a
                href={href(listPath({ category, page: 1 }))}
                aria-current={current === (category ?? "all") || undefined}
                data-track={category ?? "all"}
              >
                {t(category ? `blog.category.${category}` : "blog.all")}
              </a>
            </li>
          ))}
          <li>
            <a href={FEED_PATH} data-track="feed">
              <Glyph icon={chrome.icons.rss} />
              {t("blog.feed")}
            </a>
          </li>
        </ul>
      </nav>
    </Band>
  );
}
