import { BoundedCache } from "#domain/bounded-cache.ts";
import type { Article, ArticleSummary, SearchIndex } from "#domain/blog/article.ts";
import type { Page } from "#domain/content/page.ts";
import type { Chrome, MediaIndex, Texts } from "#domain/content/release.ts";
import { errorMessage } from "#domain/errors.ts";
import type { WidgetTexts } from "#domain/consent/language.ts";
import type { Run } from "../exchange.ts";
import { readKeys, type Reading } from "./kv-read.ts";
import { keepContentSpare, readContentSpare } from "./spares.ts";

/** In characters of JSON. */
const CAPACITY = 12_000_000;

/** What each kind of key holds. The compiler validated it, and its key is its hash. */
interface Contents {
  page: Page;
  armPage: Page;
  article: Article;
  blogIndex: ArticleSummary[];
  searchIndex: SearchIndex;
  mediaIndex: MediaIndex;
  chrome: Chrome;
  texts: Texts;
  consentTexts: Texts;
  fallbackTexts: Texts;
  fallbackConsentTexts: Texts;
  widgetTexts: WidgetTexts;
}

export type Wanted = { [Kind in keyof Contents]?: string | undefined };
export type Loaded<Keys extends Wanted> = {
  [Kind in keyof Keys & keyof Contents]: undefined extends Keys[Kind]
    ? Contents[Kind] | undefined
    : Contents[Kind];
};

/** The release names a key that KV cannot give yet. */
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

/** Content by its hashed key. A key's value never changes, so it is read and parsed once. */
export class ContentStore {
  readonly #values = new BoundedCache<unknown>(CAPACITY);

  /** Reads whatever is not in memory, in one operation. */
  async load<Keys extends Wanted>(run: Run, wanted: Keys): Promise<Loaded<Keys>> {
    const loaded: Record<string, unknown> = {};
    const missing: [kind: string, key: string][] = [];
    for (const [kind, key] of Object.entries(wanted)) {
      if (key && (loaded[kind] = this.#values.get(key)) === undefined) missing.push([kind, key]);
    }
    if (missing.length === 0) return loaded as Loaded<Keys>;

    const keys = [...new Set(missing.map(([, key]) => key))];
    // A KV that is known to hang would make each page wait for its deadline.
    if (run.reader.documents.isKvFailing) await Promise.all(keys.map((key) => this.#spare(key)));
    const unread = keys.filter((key) => this.#values.get(key) === undefined);
    const readingOf = await readKeys(run.env.SITE, unread, 2);
    for (const [kind, key] of missing)
      loaded[kind] = this.#values.get(key) ?? (await this.#take(run, key, readingOf(key)));
    return loaded as Loaded<Keys>;
  }

  async #take(run: Run, key: string, reading: Reading): Promise<unknown> {
    if (reading.text !== undefined) {
      const value = this.#parse(key, reading.text);
      keepContentSpare(run, key, reading.text);
      return value;
    }
    const spare = reading.isAbsent ? undefined : await this.#spare(key);
    if (spare === undefined) throw new MissingContent(key, reading.cause, reading.isAbsent);
    return spare;
  }

  async #spare(key: string): Promise<unknown> {
    const text = await readContentSpare(key);
    return text === undefined ? undefined : this.#parse(key, text);
  }

  #parse(key: string, text: string): unknown {
    try {
      return this.#values.set(key, JSON.parse(text), text.length);
    } catch (error) {
      throw new MissingContent(key, `expected JSON: ${errorMessage(error)}`);
    }
  }
}
