import type { Currencies } from "#domain/pricing/currency.ts";
import {
  isPricePlaceholder,
  NO_VALUE,
  readPlaceholder,
  type Reader,
} from "#domain/pricing/placeholders.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import { mapTexts } from "#domain/text/map-texts.ts";
import { fillMarks, listMarks } from "#domain/text/plan-marks.ts";
import { logProblem } from "../http/log.ts";
import type { Site } from "../storage/site.ts";

const MARKUP_FIELDS = ["html", "shapes"];

/** What a piece of content quotes of the plans. */
interface Quoted {
  names: string[];
  hasPrice: boolean;
}

const NOTHING: Quoted = { names: [], hasPrice: false };
const quoted = new WeakMap<object, Quoted>();

/** Content stays in memory between requests, so each piece is searched once. */
export function findQuoted(content: unknown): Quoted {
  if (typeof content !== "object" || content === null) return NOTHING;
  let found = quoted.get(content);
  if (!found) {
    const names = [...new Set(listMarks(JSON.stringify(content)))];
    found = { names, hasPrice: names.some(isPricePlaceholder) };
    quoted.set(content, found);
  }
  return found;
}

/** Fills the plans' placeholders for one site, language and pair of currencies. */
export class PlanFiller {
  readonly reader: Reader;
  readonly #site: Site;
  readonly #values = new Map<string, string>();
  readonly #filled = new WeakMap<object, unknown>();

  constructor(site: Site, reader: Reader) {
    this.#site = site;
    this.reader = reader;
  }

  read(name: string): string {
    let value = this.#values.get(name);
    if (value === undefined) {
      value = readPlaceholder(name, this.#site.pricing, this.reader);
      if (value === undefined) logProblem("plan-placeholder-empty", { placeholder: name });
      this.#values.set(name, (value ??= NO_VALUE));
    }
    return value;
  }

  fillText(text: string): string {
    return fillMarks(text, (name) => this.read(name));
  }

  /** Content without a placeholder comes back as it is, and the rest is filled once. */
  fill<Content>(content: Content): Content {
    if (typeof content !== "object" || !content || findQuoted(content).names.length === 0)
      return content;
    if (!this.#filled.has(content)) {
      const filled = mapTexts(content, (text, field) =>
        MARKUP_FIELDS.includes(field)
          ? fillMarks(text, (name) => escapeMarkup(this.read(name)))
          : this.fillText(text),
      );
      this.#filled.set(content, filled);
    }
    return this.#filled.get(content) as Content;
  }
}

export function defaultCurrencies({ pricing: { defaultCurrency } }: Site): Currencies {
  return { personal: defaultCurrency, business: defaultCurrency };
}
