import { isSeq, parse, parseDocument, stringify } from "yaml";
import { toSlug } from "#domain/blog/slugs.ts";
import { SOURCES, type Documents } from "#domain/content/compiler/documents.ts";
import type { Language } from "#domain/routing/languages.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { escapePlaceholders } from "#domain/text/placeholders.ts";
import { asList, asText, dig, firstText } from "./source/data.ts";

export interface KnownCategories {
  documents: Documents;
  categories: readonly string[];
  languages: readonly Language[];
}

const MAX_SLUG_LENGTH = 100;

/** The blog's categories, and those that the imported posts add. */
export class Categories {
  /** From slug to name. */
  readonly added = new Map<string, string>();
  readonly #text: string;
  /** From each category's slug, and from that of its name, to its slug. */
  readonly #known = new Map<string, string>();

  constructor(site: KnownCategories) {
    this.#text = site.documents.get(SOURCES.categories) ?? writeFromTexts(site);
    for (const one of asList(parse(this.#text, { logLevel: "silent" }))) {
      const name = firstText(one, "name") || asText(dig(one, "name", SOURCE_LANGUAGE));
      this.#known.set(toSlug(name), firstText(one, "slug"));
    }
    for (const slug of site.categories) this.#known.set(slug, slug);
  }

  /** The slug for a category's name, unless the name makes none. */
  add(name = ""): string | undefined {
    const slug = toSlug(name);
    if (!slug || slug === "index" || slug.length > MAX_SLUG_LENGTH) return undefined;
    const known = this.#known.get(slug);
    // Generators capitalise such a name when they show it.
    const shown =
      name === slug
        ? name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase())
        : name;
    if (!known && !this.added.has(slug)) this.added.set(slug, shown);
    return known ?? slug;
  }

  /** The file with the new categories at its end, or nothing if there are none. */
  write(): string | undefined {
    if (this.added.size === 0) return undefined;
    const entries = Array.from(this.added, ([slug, name]) => ({
      slug,
      name: escapePlaceholders(name),
    }));
    const document = parseDocument(this.#text);
    const list = document.contents;
    const margin = /^( *)- /m.exec(this.#text)?.[1] ?? "";
    if (!isSeq(list) || !list.flow)
      return this.#text.replace(/(?<=.)$/, "\n") + stringify(entries).replace(/^(?=.)/gm, margin);
    for (const entry of entries) document.add(document.createNode(entry));
    list.flow = false;
    return document.toString({ lineWidth: 0 });
  }
}

/** A site without the file names its categories in the interface texts, and the file would replace those. */
function writeFromTexts({ documents, categories, languages }: KnownCategories): string {
  const texts = languages.map(({ code, backend }) => {
    const text = documents.get(`${SOURCES.texts}/${backend}/site.json`) ?? "{}";
    return [code, parse(text, { logLevel: "silent" })] as const;
  });
  const entries = categories.map((slug) => {
    const names = texts.map(([code, all]) => [code, asText(dig(all, "blog", "category", slug))]);
    return {
      slug,
      name: { [SOURCE_LANGUAGE]: slug, ...Object.fromEntries(names.filter(([, name]) => name)) },
    };
  });
  return entries.length > 0 ? stringify(entries) : "";
}
