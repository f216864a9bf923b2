import type { Article, ArticleSummary } from "../../blog/article.ts";
import { articlePath, firstPageRedirects } from "../../blog/listing.ts";
import { SOURCE_LANGUAGE, type Chrome, type PressFile, type Release } from "../release.ts";
import type { ArticleFile } from "./articles.ts";
import { inFile, SOURCES, type Compiled, type Documents } from "./documents.ts";
import { Entries, hashContent, type MediaFiles } from "./entries.ts";
import type { FindIcon } from "./fields.ts";
import { replaceImages, type PrepareImage } from "./images.ts";
import { checkLinks, listLinkTargets } from "./links.ts";
import type { PageFile } from "./pages.ts";
import { compileRedirects } from "./redirects.ts";
import { buildSearchIndex, findRelated } from "./search-index.ts";
import { compileSite, type Site } from "./site.ts";
import { compareTexts, findEnglish, type TextFile } from "./texts.ts";

/** All that needs a disk or a native library. The caller supplies it. */
export interface MediaTools {
  findIcon: FindIcon;
  /** Every file that the site serves under /media/, and the list of those for the press. */
  collectMedia: (site: Site) => { media: MediaFiles; pressKit: PressFile[] };
  prepareImage: PrepareImage;
}

export interface CompiledContent {
  release: Omit<Release, "publishedAt" | "previous">;
  entries: Entries;
}

/** Documents in, and either a release or the problems out. `now` decides which articles are public. */
export async function compileRelease(
  documents: Documents,
  tools: MediaTools,
  now: number,
): Promise<Compiled<CompiledContent>> {
  const { value: site, problems } = compileSite(documents, tools.findIcon);
  // A page that failed would make every link to it look broken.
  if (!site) return { problems };

  const { media, pressKit } = tools.collectMedia(site);
  const { links: _links, categories: _categories, ...navigation } = site.navigation;
  const chrome: Chrome = { navigation, catalogue: site.catalogue, icons: site.icons, pressKit };
  const targets = listLinkTargets(site, media.keys());
  const linking = [
    { file: SOURCES.navigation, redirectFrom: [], path: "/", content: site.navigation },
    ...site.pages.map(({ page, ...rest }) => ({ ...rest, path: page.path, content: page })),
    ...site.articles.map(({ article, ...rest }) => ({
      ...rest,
      path: articlePath(article.slug),
      content: article,
    })),
  ];
  const redirects = compileRedirects(linking, targets);
  const { pages, articles, brand, links, categories } = site;
  const shown = await replaceImages({ pages, articles, chrome }, media, tools.prepareImage);
  for (const { file, path, content } of linking)
    problems.push(...inFile(file, checkLinks(content, path, targets, now)));
  problems.push(...redirects.problems, ...shown.problems);
  if (problems.length > 0) return { problems };

  const entries = new Entries();
  const mediaIndex = Array.from(media, ([path, file]) => [
    path.slice(1),
    entries.add("media", file),
  ]);
  const contents = {
    brand,
    links,
    categories,
    pages: addPages(entries, shown.value.pages),
    ...addBlog(entries, shown.value.articles),
    texts: addTexts(entries, site.texts),
    chrome: entries.addJson("chrome", shown.value.chrome),
    mediaIndex: entries.addJson("media-index", Object.fromEntries(mediaIndex)),
    redirects: [...firstPageRedirects(categories), ...redirects.rules],
  };
  const id = hashContent(JSON.stringify(contents));
  return { value: { release: { version: 1, id, ...contents }, entries }, problems };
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
  const related = findRelated(files, searchIndex);
  const keys = files.map(({ article }, at) => {
    const whole: Article = { ...article, related: related[at] ?? [] };
    return [article.slug, entries.addJson("article", whole)];
  });
  const summaries = files.map(({ article }): ArticleSummary => {
    const { html: _html, headings: _headings, image: _image, ...summary } = article;
    return summary;
  });
  return {
    articles: Object.fromEntries(keys),
    blogIndex: entries.addJson("blog-index", summaries),
    searchIndex: entries.addJson("search-index", searchIndex),
  };
}

function addTexts(entries: Entries, files: readonly TextFile[]): Release["texts"] {
  const keys: Release["texts"] = {};
  const english = findEnglish(files);
  for (const file of files) {
    const language = (keys[file.backend] ??= {});
    language[file.namespace] = entries.addJson("texts", file.texts);
    if (english && file.namespace === "site")
      language.coverage = compareTexts(english.texts, file).coverage;
  }
  return keys;
}
