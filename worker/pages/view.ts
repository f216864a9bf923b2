import type { ReactNode } from "react";
import type { Audience } from "#domain/config/fields.ts";
import type { WidgetTexts } from "#domain/consent/language.ts";
import type { FormName } from "#domain/forms/definitions.ts";
import type { LanguageAttributes } from "#domain/text/language-attributes.ts";
import type { Template } from "#domain/page-data/page-state.ts";
import type { Frame } from "../view/frame.ts";

/** What search engines and link previews are told. */
export interface PageHead {
  /** The canonical path, without a prefix. The 404 page has none. */
  path: string | undefined;
  title: string;
  description: string;
  image: string;
  isIndexable: boolean;
  /** The codes of the languages that the content exists in. */
  translations: string[];
  /** When an article was published. */
  published?: number;
  /** Given the canonical address and the site's origin. */
  structuredData(address: string, origin: string): object[];
}

/** A piece of the page. With a key it depends on no visitor, and is rendered once. */
export interface Part {
  key?: string | undefined;
  render(): ReactNode;
}

/** A page of any template, ready to render. */
export interface View {
  template: Template;
  matchPath: string;
  /** Names the head's content, for reuse. */
  key: string;
  head(): PageHead;
  /** The language that the content is written in. */
  marks: LanguageAttributes;
  audience: Audience;
  /** The page has a section about a sale: this campaign's, or any. */
  saleSection?: { campaign: string | undefined } | undefined;
  forms?: FormName[];
  parts: Part[];
}

/** The consent widget's texts, which may be in another language than the page. */
export interface Widget {
  language: string;
  texts: WidgetTexts;
}

export interface LoadedView {
  view: View;
  frame: Frame;
  widget: Widget;
}
