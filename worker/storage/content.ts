import type { Article, ArticleSummary, SearchIndex } from "#domain/blog/article.ts";
import type { WidgetTexts } from "#domain/consent/language.ts";
import type { Page } from "#domain/content/page.ts";
import type { Chrome, EarlyMedia, MediaIndex, Texts } from "#domain/content/release.ts";
import type { FormDefinition } from "#domain/forms/definitions.ts";

/** What each kind of key holds. The compiler has validated it, so it is not checked again. */
interface Contents {
  page: Page;
  armPage: Page;
  article: Article;
  blogIndex: ArticleSummary[];
  searchIndex: SearchIndex;
  mediaIndex: MediaIndex;
  earlyMedia: EarlyMedia;
  chrome: Chrome;
  form: FormDefinition;
  texts: Texts;
  consentTexts: Texts;
  fallbackTexts: Texts;
  fallbackConsentTexts: Texts;
  widgetTexts: WidgetTexts;
}

export type ContentKeys = { [Kind in keyof Contents]?: string | undefined };
export type Content<Keys extends ContentKeys> = {
  [Kind in keyof Keys & keyof Contents]: undefined extends Keys[Kind]
    ? Contents[Kind] | undefined
    : Contents[Kind];
};

/** The release names a key that KV cannot give. */
export class MissingContent extends Error {
  readonly key: string;
  /** KV answered that it has no such key, as opposed to failing. */
  readonly isAbsent: boolean;

  constructor(key: string, cause: string, isAbsent = false) {
    super(cause);
    this.key = key;
    this.isAbsent = isAbsent;
  }
}

/** No release can give what was asked for. */
export class NoContent extends Error {}
