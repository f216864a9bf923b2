import { BoundedCache } from "../bounded-cache.ts";
import type { ArticleSummary } from "./article.ts";
import type { RedirectRule } from "../routing/redirect-rules.ts";

export const ARTICLES_PER_PAGE = 9;
export const BLOG_PATH = "/blog";
export const SEARCH_PATH = "/blog/search";
export const FEED_PATH = "/blog/feed.xml";

export const articlePath = (slug: string): string => `${BLOG_PATH}/${slug}`;

/** The content key of the article at a path. `keys` is by slug. */
export function findArticleKey(keys: Record<string, string>, path: string): string | undefined {
  const slug = path.slice(articlePath("").length);
  return articlePath(slug) === path && Object.hasOwn(keys, slug) ? keys[slug] : undefined;
}

export interface ListAddress {
  category: string | undefined;
  page: number;
}

export function listPath({ category, page }: ListAddress): string {
  return `${BLOG_PATH}${category ? `/category/${category}` : ""}${page > 1 ? `/${page}` : ""}`;
}

/** The list that a path names, whether or not it has that many pages. */
export function parseListPath(
  path: string,
  categories: readonly string[],
): ListAddress | undefined {
  const match = /^\/blog(?:\/category\/([^/]+))?(?:\/([1-9]\d{0,5}))?$/.exec(path);
  if (!match) return undefined;
  const [, name, page = "1"] = match;
  const category = categories.find((known) => known === name);
  return name && !category ? undefined : { category, page: Number(page) };
}

/** From `/blog/1` to `/blog`, and likewise for each category. */
export function firstPageRedirects(categories: readonly string[]): RedirectRule[] {
  return [undefined, ...categories].map((category) => {
    const to = listPath({ category, page: 1 });
    return { from: `${to}/1`, to, status: 301 };
  });
}

export interface BlogReader {
  now: number;
  seesDrafts: boolean;
}

/** The article's page, lists, search, feed and sitemap all ask this, so that they agree. */
export function isPublished(
  { draft, date }: ArticleSummary,
  { now, seesDrafts }: BlogReader,
): boolean {
  return date <= now && (!draft || seesDrafts);
}

const lists = new WeakMap<readonly ArticleSummary[], BoundedCache<ArticleSummary[]>>();

/**
 * The articles of one list. Each list is filtered once for each index, so that a large blog costs
 * no more a request. The newest come first, so those dated in the future are cut off the front.
 */
export function listPublished(
  index: readonly ArticleSummary[],
  category: string | undefined,
  reader: BlogReader,
): readonly ArticleSummary[] {
  const known = lists.get(index) ?? new BoundedCache(Infinity);
  lists.set(index, known);
  const list = known.remember(`${category} ${reader.seesDrafts}`, () =>
    inCategory(index, category).filter((article) =>
      isPublished(article, { ...reader, now: Infinity }),
    ),
  );
  const first = list.findIndex((article) => isPublished(article, reader));
  return first === 0 ? list : list.slice(first < 0 ? list.length : first);
}

function inCategory(
  articles: readonly ArticleSummary[],
  category: string | undefined,
): ArticleSummary[] {
  return articles.filter((article) => !category || article.category === category);
}

export function pageCount(articles: readonly unknown[]): number {
  return Math.ceil(articles.length / ARTICLES_PER_PAGE);
}

/** Every list page that these articles fill. */
export function listPaths(
  articles: readonly ArticleSummary[],
  categories: readonly string[],
): string[] {
  return [undefined, ...categories].flatMap((category) =>
    Array.from({ length: pageCount(inCategory(articles, category)) }, (_, at) =>
      listPath({ category, page: at + 1 }),
    ),
  );
}
