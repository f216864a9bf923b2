import { publishedIn } from "#domain/blog/listing.ts";
import type { ArticleSummary } from "#domain/blog/article.ts";
import type { Page } from "#domain/content/page.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import { NOT_FOUND_PATH } from "#domain/routing/addresses.ts";
import { sectionPart } from "../sections/index.tsx";
import type { Frame } from "../view/frame.ts";
import type { PageVisit } from "../visit/page-visit.ts";
import { readerOf } from "../visit/visit.ts";
import { pageStructuredData } from "./structured-data.ts";
import type { View, Widget } from "./view.ts";

const LATEST_ARTICLES = 3;

interface ContentViewInputs {
  visit: PageVisit;
  frame: Frame;
  widget: Widget;
  page: Page;
  /** The page itself, or the one that an experiment's arm shows in its place. */
  shown: Page;
  blogIndex: readonly ArticleSummary[] | undefined;
  translations: string[];
}

/** A page that is a list of sections. */
export function contentView({
  visit,
  frame,
  widget,
  page,
  shown,
  blogIndex,
  translations,
}: ContentViewInputs): View {
  const isMissing = page.path === NOT_FOUND_PATH;
  const isInterface = shown.sections.every(
    ({ type }) => type === "not-found" || type === "offline",
  );
  const latest = blogIndex
    ? publishedIn(blogIndex, undefined, readerOf(visit)).slice(0, LATEST_ARTICLES)
    : [];
  const sale = shown.sections.find((section) => section.type === "sale");

  return {
    template: isMissing ? "not-found" : "page",
    matchPath: isMissing ? "/*" : page.path,
    key: `${page.path} ${shown.path}`,
    marks:
      isInterface || page.language === frame.language.code
        ? frame.marks
        : languageAttributes(page.language),
    audience: page.audience,
    saleSection: sale && { campaign: sale.campaign },
    forms: shown.sections.flatMap((section) => (section.type === "form" ? [section.form] : [])),
    head: () => ({
      path: isMissing ? undefined : page.path,
      title: page.title,
      description: page.description,
      image: page.image,
      isIndexable: page.visibility === "public" && !isMissing,
      translations,
      structuredData: (address, origin) =>
        pageStructuredData({ ...page, sections: shown.sections }, frame, address, origin),
    }),
    parts: shown.sections.map((section, at) =>
      sectionPart(section, `${shown.path} ${shown.language} ${at}`, {
        first: at === 0,
        visit,
        audience: page.audience,
        latest,
        widget,
      }),
    ),
  };
}
