import {
  ARTICLES_PER_PAGE,
  isPublished,
  listPath,
  pageCount,
  listPublished,
  SEARCH_PATH,
  type ListAddress,
} from "#domain/blog/listing.ts";
import { MAX_QUERY_LENGTH, RESULTS_PER_PAGE, search } from "#domain/blog/search.ts";
import type { ArticleSummary, SearchIndex } from "#domain/blog/article.ts";
import { BLOG_IMAGE } from "#domain/content/page.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import type { PageContent, PageHead } from "../render/page.ts";
import { Band } from "../render/band.tsx";
import type { RenderContext } from "../render/context.tsx";
import type { Visit } from "../render/visit.ts";
import { ArticleCards } from "./cards.tsx";
import { ListTop } from "./list-top.tsx";
import { Pagination } from "./pagination.tsx";

type ListHead = Pick<PageHead, "title" | "description" | "isIndexable"> & { path: string };

function listFields(
  { uiLang }: RenderContext,
  head: ListHead,
): Omit<PageContent, "template" | "matchPath" | "body"> {
  const { path, title, description, isIndexable } = head;
  return {
    hash: `${path} ${isIndexable}`,
    lang: uiLang,
    audience: "personal",
    sections: [],
    head: {
      ...head,
      image: BLOG_IMAGE,
      translations: [SOURCE_LANGUAGE],
      structuredData: (url) => [{ "@type": "CollectionPage", name: title, description, url }],
    },
  };
}

/** A page of the blog's list or of a category's. Past the last page there is none. */
export function listPage(
  visit: Visit,
  context: RenderContext,
  address: ListAddress,
  blogIndex: readonly ArticleSummary[],
): PageContent | undefined {
  const { t } = context;
  const { category, page } = address;
  const listed = listPublished(blogIndex, category, visit);
  const pages = pageCount(listed);
  if (page > Math.max(pages, 1)) return undefined;

  const path = listPath(address);
  const articles = listed.slice((page - 1) * ARTICLES_PER_PAGE, page * ARTICLES_PER_PAGE);
  const name = t(category ? `blog.category.${category}` : "blog.title");
  const about = category
    ? t("blog.categoryDescription", { category: name })
    : t("blog.description");
  const number = page > 1 ? t("blog.page", { page }) : undefined;
  const hash = `${path} ${pages} ${articles.map(({ slug }) => slug)}`;
  return {
    template: "blog-list",
    matchPath: `/blog${category ? "/category/:category" : ""}${page > 1 ? "/:page" : ""}`,
    ...listFields(context, {
      path,
      title: [name, category && t("nav.blog"), number].filter(Boolean).join(" · "),
      description: number ? `${about} ${number}.` : about,
      isIndexable: pages > 0,
    }),
    body: (
      <>
        <Band section={{ type: "blog-top", hash: `${path} top` }} tone="tint">
          <ListTop title={name} text={about} eyebrow={number} current={category ?? "all"} />
        </Band>
        <Band section={{ type: "blog-list", hash }}>
          <ArticleCards articles={articles} Heading="h2" action="Article" />
          <Pagination
            page={page}
            pages={pages}
            address={(to) => listPath({ category, page: to })}
            labels={["blog.newer", "blog.older"]}
          />
        </Band>
      </>
    ),
  };
}

export function searchPage(
  visit: Visit,
  context: RenderContext,
  { blogIndex, searchIndex }: { blogIndex: ArticleSummary[]; searchIndex: SearchIndex },
): PageContent {
  const { t } = context;
  const query = (visit.url.searchParams.get("q") ?? "").trim().slice(0, MAX_QUERY_LENGTH);
  const found = search(searchIndex, query)
    .flatMap((at) => blogIndex[at] ?? [])
    .filter((article) => isPublished(article, visit));
  const pages = Math.ceil(found.length / RESULTS_PER_PAGE);
  // A saved link can name a page that the results no longer fill.
  const asked = Math.trunc(Number(visit.url.searchParams.get("page"))) || 1;
  const page = Math.max(1, Math.min(asked, pages));
  const address = (to: number): string =>
    `${SEARCH_PATH}?${new URLSearchParams({ q: query, ...(to > 1 && { page: String(to) }) })}`;
  const title = t("blog.searchLabel");
  const summary =
    found.length > 0
      ? t("blog.results", { count: found.length })
      : t(query ? "blog.noResults" : "blog.description");
  const description = `${title}. ${t("blog.description")}`;
  return {
    template: "blog-search",
    matchPath: SEARCH_PATH,
    ...listFields(context, { path: SEARCH_PATH, title, description, isIndexable: false }),
    body: (
      <>
        <Band section={{ type: "blog-top" }} tone="tint">
          <ListTop
            title={title}
            text={summary}
            eyebrow={page > 1 ? t("blog.page", { page }) : undefined}
            query={query}
          />
        </Band>
        {found.length > 0 && (
          <Band section={{ type: "blog-list" }}>
            <ArticleCards
              articles={found.slice((page - 1) * RESULTS_PER_PAGE, page * RESULTS_PER_PAGE)}
              Heading="h2"
              action="Search result"
            />
            <Pagination
              page={page}
              pages={pages}
              address={address}
              labels={["blog.previous", "blog.next"]}
            />
          </Band>
        )}
      </>
    ),
  };
}
