import { BLOG_PATH, isPublished, SEARCH_PATH, parseListPath } from "#domain/blog/listing.ts";
import type { Language } from "#domain/routing/languages.ts";
import { negotiateWidgetLanguage } from "#domain/consent/language.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import { NOT_FOUND_PATH } from "#domain/routing/addresses.ts";
import { articleView } from "../blog/article.tsx";
import { listView, searchView } from "../blog/lists.tsx";
import type { Run } from "../exchange.ts";
import type { Loaded, Wanted } from "../store/content-store.ts";
import type { Site } from "../store/site.ts";
import { createFrame, type Frame } from "../view/frame.ts";
import type { PageVisit } from "../visit/page-visit.ts";
import { readerOf } from "../visit/visit.ts";
import { contentView } from "./content-view.ts";
import type { LoadedView, View, Widget } from "./view.ts";

/** The language's frame and the keys wanted, in one read of KV at most. */
export async function loadFrame<Keys extends Wanted>(
  run: Run,
  site: Site,
  language: Language,
  wanted: Keys,
): Promise<[Frame, Loaded<Keys>]> {
  const { content } = run.reader;
  const known = site.frames.get(language.code);
  if (known) return [known, await content.load(run, wanted)];

  const { chrome, texts } = site.release;
  const [translated, source] = [texts[language.backend], texts[SOURCE_LANGUAGE]];
  const own = {
    chrome,
    texts: translated?.site,
    consentTexts: translated?.consent,
    fallbackTexts: source?.site,
    fallbackConsentTexts: source?.consent,
  };
  await content.load(run, { ...wanted, ...own });
  const frame = createFrame(site, language, await content.load(run, own));
  site.frames.set(language.code, frame);
  return [frame, await content.load(run, wanted)];
}

/** The page, list or article at the visit's path, or else the 404 page. */
export async function loadView(visit: PageVisit): Promise<LoadedView> {
  const { path, site } = visit;
  const found =
    path === BLOG_PATH || path.startsWith(`${BLOG_PATH}/`)
      ? await loadBlog(visit)
      : await loadPage(visit, path);
  const loaded = found ?? (await loadPage(visit, NOT_FOUND_PATH));
  if (!loaded) throw new Error(`Release ${site.release.id} has no 404 page`);
  return loaded;
}

async function loadPage(visit: PageVisit, path: string): Promise<LoadedView | undefined> {
  const { site, language, arm } = visit;
  const route = site.release.pages[path];
  if (!route) return undefined;
  const code = route.keys[language.code] ? language.code : SOURCE_LANGUAGE;
  const armRoute = arm?.path === path ? site.release.pages[arm.page] : undefined;
  const wanted = {
    page: route.keys[code],
    armPage: armRoute?.keys[code],
    blogIndex: route.listsArticles || armRoute?.listsArticles ? site.release.blogIndex : undefined,
  };
  return viewFrom(
    visit,
    wanted,
    (frame, { page, armPage, blogIndex }, widget) =>
      page &&
      contentView({
        visit,
        frame,
        widget,
        page,
        shown: armPage ?? page,
        blogIndex,
        translations: Object.keys(route.keys),
      }),
  );
}

async function loadBlog(visit: PageVisit): Promise<LoadedView | undefined> {
  const { articles, blogIndex, searchIndex } = visit.site.release;
  const reader = readerOf(visit);
  if (visit.path === SEARCH_PATH) {
    return viewFrom(visit, { blogIndex, searchIndex }, (frame, loaded) =>
      searchView(visit, frame, loaded, reader),
    );
  }
  const list = parseListPath(visit.path, visit.site.release.categories);
  if (list)
    return viewFrom(visit, { blogIndex }, (frame, loaded) =>
      listView(frame, list, loaded.blogIndex, reader),
    );

  const slug = visit.path.slice(BLOG_PATH.length + 1);
  const article = Object.hasOwn(articles, slug) ? articles[slug] : undefined;
  if (!article) return undefined;
  return viewFrom(visit, { article, blogIndex }, (frame, loaded) =>
    isPublished(loaded.article, reader) ? articleView(visit, frame, loaded, reader) : undefined,
  );
}

async function viewFrom<Keys extends Wanted>(
  visit: PageVisit,
  wanted: Keys,
  viewOf: (frame: Frame, loaded: Loaded<Keys>, widget: Widget) => View | undefined,
): Promise<LoadedView | undefined> {
  const { exchange, site } = visit;
  const language = widgetLanguageOf(visit);
  const widgetKeys = { widgetTexts: site.release.texts[language]?.consent ?? "" };
  const [frame, loaded] = await loadFrame(exchange, site, visit.language, {
    ...wanted,
    ...widgetKeys,
  });
  const widget = { language, texts: (loaded as Loaded<typeof widgetKeys>).widgetTexts };
  const view = viewOf(frame, loaded as Loaded<Keys>, widget);
  return view && { view, frame, widget };
}

function widgetLanguageOf({ site, language, exchange }: PageVisit): string {
  const { followAcceptLanguage } = site.config.consent;
  const preferred =
    followAcceptLanguage &&
    negotiateWidgetLanguage(exchange.request.headers.get("Accept-Language") ?? "");
  return (
    [preferred || "", language.backend].find((folder) => site.release.texts[folder]?.consent) ??
    SOURCE_LANGUAGE
  );
}
