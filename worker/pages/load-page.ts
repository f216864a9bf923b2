import {
  articlePath,
  isPublished,
  parseListPath,
  publishedIn,
  SEARCH_PATH,
} from "#domain/blog/listing.ts";
import { negotiateWidgetLanguage } from "#domain/consent/language.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import { NOT_FOUND_PATH } from "#domain/routing/addresses.ts";
import { articlePage } from "../blog/article.tsx";
import { listPage, searchPage } from "../blog/lists.tsx";
import type { AppContext } from "../middleware/context.ts";
import { loadContext, type RenderContext } from "../render/context.tsx";
import type { LoadedPage, PageContent, Widget } from "../render/page.ts";
import { buildVisit, visibleCampaign, type Visit } from "../render/visit.ts";
import type { Content, ContentKeys } from "../storage/content.ts";
import { contentPage } from "./content-page.tsx";
import { syncCookies } from "./sync-cookies.ts";

type MaybePage = Promise<LoadedPage | undefined>;

/** The content page, list or article that the decision names, or else the 404 page. */
export async function loadPage(c: AppContext): Promise<LoadedPage> {
  const page = await c.get("store").withRelease(
    async (site) => {
      const visit = buildVisit(c, site);
      const found =
        (await (loadContentPage(c, visit, visit.path) ?? loadBlogPage(c, visit))) ??
        (await loadContentPage(c, visit, NOT_FOUND_PATH));
      if (!found) throw new Error(`Release ${site.release.id} has no 404 page`);
      return found;
    },
    ({ template }) => template === "not-found",
  );
  syncCookies(page);
  return page;
}

function loadContentPage(c: AppContext, visit: Visit, path: string): MaybePage | undefined {
  const { site, language, arm } = visit;
  const { pages, blogIndex } = site.release;
  const route = pages[path];
  if (!route) return undefined;
  const code = route.keys[language.code] ? language.code : SOURCE_LANGUAGE;
  const armRoute = arm?.path === path ? pages[arm.page] : undefined;
  const keys = {
    page: route.keys[code],
    armPage: armRoute?.keys[code],
    blogIndex: route.listsArticles || armRoute?.listsArticles ? blogIndex : undefined,
  };
  return load(
    c,
    visit,
    keys,
    (context, { page, armPage, blogIndex: index }, widget) =>
      page &&
      contentPage(context, {
        page,
        shown: armPage ?? page,
        hash: `${keys.page} ${keys.armPage}`,
        translations: Object.keys(route.keys),
        visit,
        widget,
        articles: index ? publishedIn(index, undefined, visit) : [],
      }),
  );
}

function loadBlogPage(c: AppContext, visit: Visit): MaybePage | undefined {
  const { articles, blogIndex, searchIndex, categories } = visit.site.release;
  if (visit.path === SEARCH_PATH)
    return load(c, visit, { blogIndex, searchIndex }, (context, content) =>
      searchPage(visit, context, content),
    );

  const list = parseListPath(visit.path, categories);
  if (list)
    return load(c, visit, { blogIndex }, (context, content) =>
      listPage(visit, context, list, content.blogIndex),
    );

  const slug = visit.path.slice(articlePath("").length);
  const article =
    articlePath(slug) === visit.path && Object.hasOwn(articles, slug) && articles[slug];
  if (!article) return undefined;
  return load(c, visit, { article, blogIndex }, (context, content) =>
    isPublished(content.article, visit)
      ? articlePage(visit, context, content.article, content.blogIndex)
      : undefined,
  );
}

/** Reads a page's keys together with those that every page needs, and builds it. */
async function load<Keys extends ContentKeys>(
  c: AppContext,
  visit: Visit,
  keys: Keys,
  build: (
    context: RenderContext,
    content: Content<Keys>,
    widget: Widget,
  ) => PageContent | undefined,
): MaybePage {
  const { site } = visit;
  const language = chooseWidgetLanguage(visit, c.req.header("Accept-Language"));
  const widgetKeys = { widgetTexts: site.release.texts[language]?.consent ?? "" };
  const [context, content] = await loadContext(c.get("store"), site, visit.language, {
    ...keys,
    ...widgetKeys,
  });
  const widget = { language, texts: (content as Content<typeof widgetKeys>).widgetTexts };
  const page = build(context, content as Content<Keys>, widget);
  return (
    page && { ...page, context, visit, widget, campaign: visibleCampaign(visit, page.audience) }
  );
}

function chooseWidgetLanguage({ site, language }: Visit, acceptLanguage = ""): string {
  const preferred =
    site.config.consent.followAcceptLanguage && negotiateWidgetLanguage(acceptLanguage);
  const hasTexts = (folder: string): boolean => Boolean(site.release.texts[folder]?.consent);
  return [preferred || "", language.backend].find(hasTexts) ?? SOURCE_LANGUAGE;
}
