import { firstPageRedirects } from "#domain/blog/listing.ts";
import { brandPlaceholders, brandSchema } from "#domain/content/brand.ts";
import type { Article, ArticleSummary } from "#domain/blog/article.ts";
import { SOURCE_LANGUAGE, type Release } from "#domain/content/release.ts";
import { readResearch } from "../research/content.ts";
import { readArticles, type ArticleFile } from "./articles.ts";
import { NAVIGATION_FILE, readChrome } from "./chrome.ts";
import { Entries, fingerprintOf } from "./entries.ts";
import { contentFields } from "./fields.ts";
import { withImageVariants } from "./images.ts";
import { checkLinks } from "./links.ts";
import { drawMedia, readMedia } from "./media.ts";
import { readPages, type PageFile } from "./pages.ts";
import { readPictures } from "./pictures.ts";
import { buildSearchIndex, relatedArticles } from "./search-index.ts";
import { Sources } from "./sources.ts";
import { compareTexts, readTexts, type TextFile } from "./texts.ts";
import * as z from "zod";
import { categoriesSchema, linksSchema } from "#domain/content/navigation.ts";

const routesSchema = z.object({ links: linksSchema, categories: categoriesSchema });

export interface CompiledContent {
  release: Omit<Release, "publishedAt" | "previous">;
  entries: Entries;
}

/** Turns `content/` and `locales/` under `root` into a release, or throws every problem at once. */
export async function compileContent(root: string, now = Date.now()): Promise<CompiledContent> {
  const sources = new Sources(root);
  const brand = sources.yaml("content/brand.yaml", brandSchema, {});
  if (!brand) throw sources.failure();

  const { links, categories } =
    sources.yaml(NAVIGATION_FILE, routesSchema, brandPlaceholders(brand)) ?? routesSchema.parse({});
  const research = readResearch(sources, brand, links.reportFile);
  const values = { ...brandPlaceholders(brand), ...research.placeholders };
  const fields = contentFields({
    pictures: readPictures(sources, values),
    charts: research.charts,
  });
  const texts = readTexts(sources, values);
  const pages = readPages(sources, fields, values);
  const articles = readArticles(sources, fields, values, categories);
  const media = new Map([
    ...drawMedia(brand, pages, articles),
    ...research.media,
    ...readMedia(sources),
  ]);
  const chrome = readChrome(sources, { brand, fields, values, texts, media });
  // A page that failed would make every link to it look broken.
  sources.stopOnProblems();

  const navigation = { file: NAVIGATION_FILE, value: chrome?.navigation };
  const moved = checkLinks(
    sources,
    { pages, articles, categories, navigation, media: media.keys() },
    now,
  );
  sources.stopOnProblems();

  const shown = await withImageVariants(sources, media, { pages, articles, chrome });
  sources.stopOnProblems();

  const entries = new Entries();
  const mediaIndex = Array.from(media, ([path, entry]) => [
    path.slice(1),
    entries.add("media", entry),
  ]);
  const contents = {
    brand,
    links,
    categories,
    pages: addPages(entries, shown.pages),
    ...addBlog(entries, shown.articles),
    texts: addTexts(entries, texts),
    chrome: entries.addJson("chrome", shown.chrome),
    mediaIndex: entries.addJson("media-index", Object.fromEntries(mediaIndex)),
    redirects: [...firstPageRedirects(categories), ...moved],
  };
  return {
    release: { version: 1, id: fingerprintOf(JSON.stringify(contents)), ...contents },
    entries,
  };
}

function addPages(entries: Entries, files: readonly PageFile[]): Release["pages"] {
  const routes: Release["pages"] = {};
  for (const { page } of files) {
    const route = (routes[page.path] ??= {
      keys: {},
      visibility: page.visibility,
      listsArticles: false,
    });
    route.keys[page.language] = entries.addJson("page", page);
    route.listsArticles ||= page.sections.some(({ type }) => type === "articles");
    if (page.language === SOURCE_LANGUAGE) route.visibility = page.visibility;
  }
  return routes;
}

function addBlog(
  entries: Entries,
  files: readonly ArticleFile[],
): Pick<Release, "articles" | "blogIndex" | "searchIndex"> {
  const searchIndex = buildSearchIndex(files);
  const related = relatedArticles(files, searchIndex);
  const articles = files.map(({ article }, at): Article => ({
    ...article,
    related: related[at] ?? [],
  }));
  const summaries = files.map(({ article }): ArticleSummary => {
    const { html: _html, headings: _headings, image: _image, ...summary } = article;
    return summary;
  });
  return {
    articles: Object.fromEntries(
      articles.map((article) => [article.slug, entries.addJson("article", article)]),
    ),
    blogIndex: entries.addJson("blog-index", summaries),
    searchIndex: entries.addJson("search-index", searchIndex),
  };
}

function addTexts(entries: Entries, files: readonly TextFile[]): Release["texts"] {
  const keys: Release["texts"] = {};
  const source = files.find(
    ({ backend, namespace }) => backend === SOURCE_LANGUAGE && namespace === "site",
  );
  for (const file of files) {
    const language = (keys[file.backend] ??= {});
    language[file.namespace] = entries.addJson("texts", file.texts);
    if (!source || file.namespace !== "site") continue;
    const { expected, missing } = compareTexts(source.texts, file);
    language.coverage = 1 - missing.length / expected.length;
  }
  return keys;
}
