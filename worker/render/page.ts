import type { ReactNode } from "react";
import type { Campaign } from "#domain/config/campaigns.ts";
import type { Audience } from "#domain/config/fields.ts";
import type { WidgetTexts } from "#domain/consent/language.ts";
import type { Section } from "#domain/content/sections.ts";
import type { Arm } from "#domain/experiments/runs.ts";
import type { LanguageAttributes } from "#domain/text/language-attributes.ts";
import type { Template } from "#domain/page-data/page-state.ts";
import type { HeldCoupons } from "#domain/pricing/held-coupons.ts";
import type { Offer } from "#domain/pricing/offer.ts";
import type { RenderContext } from "./context.tsx";
import type { Visit } from "./visit.ts";

/** What search engines and link previews are told. */
export interface PageHead {
  /** The canonical path, without a prefix. The 404 page has none. */
  path: string | undefined;
  title: string;
  description: string;
  image: string;
  /** What is known of `image`, where it is a photo. */
  photo?: { width: number; height: number; alt: string } | undefined;
  isIndexable: boolean;
  /** The codes of the languages that the content exists in. */
  translations: string[];
  /** When an article was published. */
  published?: number;
  modified?: number | undefined;
  /** Given the canonical address and the site's origin. */
  structuredData(address: string, origin: string): object[];
}

/** A content page, a list or an article, ready to render. */
export interface PageContent {
  template: Template;
  matchPath: string;
  /** Tells this head from any other, for the cache. */
  hash: string;
  head: PageHead;
  /** The language that the content is written in. */
  lang: LanguageAttributes;
  audience: Audience;
  /** The sections that `body` shows, if it is a content page. */
  sections: readonly Section[];
  body: ReactNode;
}

/** The consent widget's texts, which may be in another language than the page. */
export interface Widget {
  language: string;
  texts: WidgetTexts;
}

export interface LoadedPage extends PageContent {
  context: RenderContext;
  visit: Visit;
  widget: Widget;
  offers: PageOffers;
  /** The plans' placeholders in the page's content. */
  quotes: string[];
  /** The experiment arm that the page shows. */
  arm: Arm | undefined;
}

export interface PageOffers {
  /** That of the first plans on the page, or of the page's own audience if it has none. */
  main: Offer;
  /** By the `audience` field of a plans section. */
  bySection: Map<Audience | undefined, Offer>;
  /** The campaign that holds for all the prices on the page, and so may have a banner. */
  campaign: Campaign | undefined;
  /** The visitor's codes once this page has added its own. */
  held: HeldCoupons;
  pageCodes: string[];
}
