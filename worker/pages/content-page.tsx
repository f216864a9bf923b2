import type { FunctionComponent } from "react";
import type { Page } from "#domain/content/page.ts";
import type { Section } from "#domain/content/sections.ts";
import { NOT_FOUND_PATH } from "#domain/routing/addresses.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import type { RenderContext } from "../render/context.tsx";
import type { PageContent } from "../render/page.ts";
import { pageStructuredData } from "../render/structured-data.ts";
import * as sections from "../sections/index.ts";
import type { SectionProps } from "../render/section.tsx";

/** The type check fails here when a section type lacks its component. */
const COMPONENTS: { [Type in Section["type"]]: FunctionComponent<SectionProps<Type>> } = sections;

function component<Type extends Section["type"]>(
  type: Type,
): FunctionComponent<SectionProps<Type>> {
  return COMPONENTS[type];
}

interface ContentPageSource {
  page: Page;
  /** The page itself, or the one that an experiment's arm shows in its place. */
  shown: Page;
  /** The content hashes of both. */
  hash: string;
  translations: string[];
}

/** A page that is a list of sections. */
export function contentPage(context: RenderContext, source: ContentPageSource): PageContent {
  const { page, shown, hash, translations } = source;
  const isMissing = page.path === NOT_FOUND_PATH;
  // These two sections take their words from the interface texts, and so are always translated.
  const isInterface = shown.sections.every(
    ({ type }) => type === "not-found" || type === "offline",
  );
  const isTranslated = isInterface || page.language === context.language.code;
  return {
    template: isMissing ? "not-found" : "page",
    matchPath: isMissing ? "/*" : page.path,
    hash,
    lang: isTranslated ? context.uiLang : languageAttributes(page.language),
    audience: page.audience,
    sections: shown.sections,
    head: {
      path: isMissing ? undefined : page.path,
      title: page.title,
      description: page.description,
      image: page.image,
      isIndexable: page.visibility === "public" && !isMissing,
      translations,
      structuredData: (address, origin) =>
        pageStructuredData({ ...page, sections: shown.sections }, context, address, origin),
    },
    body: shown.sections.map((section, at) => {
      const Component = component(section.type);
      return (
        <Component key={at} section={{ ...section, hash: `${hash} ${at}` }} first={at === 0} />
      );
    }),
  };
}
