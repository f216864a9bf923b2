import { brandPlaceholders } from "#domain/content/brand.ts";
import {
  configKey,
  DOCUMENT_NAMES,
  lastGoodKey,
  parseDocument,
  safeDefault,
  type DocumentName,
  type Documents,
} from "#domain/config/documents.ts";
import { parseRelease, RELEASE_KEY, type Release } from "#domain/content/release.ts";
import { parseJson } from "#domain/text/json.ts";
import type { Placeholders } from "#domain/text/placeholders.ts";
import {
  DYNAMIC_PRICES_KEY,
  dynamicPricesSchema,
  type DynamicPrices,
} from "#domain/pricing/dynamic.ts";
import type { Run } from "../exchange.ts";
import { HeldDocument, type DocumentState } from "./held-document.ts";
import { hasFailed, readKeys, type Reading } from "./kv-read.ts";
import { DocumentSpare } from "./spares.ts";

/** The values that a site is made from. */
export interface Snapshot {
  release: Release;
  config: Documents;
  dynamicPrices: DynamicPrices | undefined;
  /** The stored documents that the header and the footer depend on. */
  chromeSources: string;
}

/** The release and every configuration document, each at its last good value. */
export class DocumentSet {
  #placeholders: Placeholders = {};
  readonly #release = new HeldDocument(RELEASE_KEY, parseRelease);
  readonly #prices = new HeldDocument(DYNAMIC_PRICES_KEY, (text) =>
    parseJson(dynamicPricesSchema, text),
  );
  readonly #configs = new Map(
    DOCUMENT_NAMES.map((name) => [
      name,
      new HeldDocument(configKey(name), (text) => parseDocument(name, text, this.#placeholders)),
    ]),
  );
  readonly #defaults = new Map<DocumentName, Documents[DocumentName]>();
  /** The text that each document's copy in KV is known to hold. */
  readonly #copied = new Map<string, string>();
  readonly #spare = new DocumentSpare();
  #readAt = -Infinity;
  #isKvFailing = false;

  async refresh(run: Run): Promise<void> {
    const documents = [this.#release, ...this.#configs.values()];
    const keys = [...documents, this.#prices].map(({ key }) => key);
    const readingOf = await readKeys(run.env.SITE, keys, this.#release.value ? 1 : 2);
    // A slow read must not undo a later one that finished first.
    if (run.now < this.#readAt) return;
    this.#readAt = run.now;
    const isFailing = hasFailed(readingOf(RELEASE_KEY));
    this.#isKvFailing = isFailing;

    let copyOf: ((key: string) => Reading) | undefined;
    let spares: Record<string, string | undefined> | undefined;
    const copyKeys = documents.map(({ key }) => lastGoodKey(key));
    for (const document of documents) {
      document.update(readingOf(document.key));
      if (document.value === undefined) {
        copyOf ??= await readKeys(run.env.SITE, copyKeys, isFailing ? 1 : 2);
        document.restore(copyOf(lastGoodKey(document.key)).text);
      }
      if (document.value === undefined && isFailing) {
        spares ??= await this.#spare.read(run);
        document.restore(spares[document.key]);
      }
      if (document === this.#release) this.#followBrand();
    }
    const prices = readingOf(DYNAMIC_PRICES_KEY);
    if (prices.text !== undefined) this.#prices.update(prices);
    this.#spare.follow(Object.fromEntries(documents.map(({ key, text }) => [key, text])));
    run.later("last-good-copy-failed", this.#keepCopies(run.env.SITE, copyOf));
  }

  /** Not while KV fails, or a spare would renew itself for ever. */
  keepSpare(run: Run): void {
    if (!this.#isKvFailing) this.#spare.keep(run);
  }

  /** Whether the last read of the documents got no answer. */
  get isKvFailing(): boolean {
    return this.#isKvFailing;
  }

  snapshot(): Snapshot | undefined {
    const release = this.#release.value;
    return (
      release && {
        release,
        config: this.config(),
        dynamicPrices: this.#prices.value,
        chromeSources: `${this.#configs.get("site")?.text}${this.#configs.get("languages")?.text}`,
      }
    );
  }

  config(): Documents {
    const entries = Array.from(this.#configs, ([name, { value }]) => [
      name,
      value ?? this.#defaultOf(name),
    ]);
    return Object.fromEntries(entries);
  }

  get placeholders(): Placeholders {
    return this.#placeholders;
  }

  states(): Record<string, DocumentState> {
    return Object.fromEntries(
      [this.#release, ...this.#configs.values()].map(({ key, state }) => [key, state]),
    );
  }

  #defaultOf(name: DocumentName): Documents[DocumentName] {
    const value = this.#defaults.get(name) ?? safeDefault(name);
    this.#defaults.set(name, value);
    return value;
  }

  /** The documents refer to the brand by placeholder. */
  #followBrand(): void {
    const placeholders = this.#release.value ? brandPlaceholders(this.#release.value.brand) : {};
    if (JSON.stringify(placeholders) === JSON.stringify(this.#placeholders)) return;
    this.#placeholders = placeholders;
    for (const document of this.#configs.values()) document.reparse();
  }

  /** A plain KV edit passes no code of ours, so the Worker itself keeps the copies up to date. */
  async #keepCopies(
    kv: KVNamespace,
    knownCopies: ((key: string) => Reading) | undefined,
  ): Promise<void> {
    const unsure = [...this.#configs.values()].flatMap(({ key, text, state }) =>
      text !== undefined && state !== "last-good" && this.#copied.get(key) !== text
        ? [{ key, text }]
        : [],
    );
    if (unsure.length === 0) return;
    const copyOf =
      knownCopies ??
      (await readKeys(
        kv,
        unsure.map(({ key }) => lastGoodKey(key)),
      ));
    for (const { key, text } of unsure) {
      const copy = copyOf(lastGoodKey(key));
      if (hasFailed(copy)) return;
      if (copy.text !== text) await kv.put(lastGoodKey(key), text);
      this.#copied.set(key, text);
    }
  }
}
