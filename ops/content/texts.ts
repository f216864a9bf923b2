import * as z from "zod";
import { SOURCE_LANGUAGE, type Texts } from "#domain/content/release.ts";
import { fillPlaceholders, placeholdersIn, type Placeholders } from "#domain/text/placeholders.ts";
import { mapStrings, type Sources } from "./sources.ts";

export type Namespace = "site" | "consent";

export interface TextFile {
  file: string;
  /** The folder's name, such as pt_BR. */
  backend: string;
  namespace: Namespace;
  texts: Texts;
}

const textsSchema: z.ZodType<Texts> = z.lazy(() =>
  z.record(z.string(), z.union([z.string().trim().min(1), textsSchema], "expected a text")),
);

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

export function readTexts(sources: Sources, values: Placeholders): TextFile[] {
  const files = sources.list("locales").flatMap((file): TextFile[] => {
    const [, backend, namespace] =
      /^locales\/([a-z]{2,3}(?:_[A-Z]{2})?)\/(site|consent)\.json$/.exec(file) ?? [];
    if (!backend || (namespace !== "site" && namespace !== "consent")) {
      sources.report(file, "expected site.json or consent.json in a folder such as de or pt_BR");
      return [];
    }
    const json = sources.json(file);
    const filled = mapStrings(json, (text) => fillPlaceholders(text, values));
    const texts = json === undefined ? undefined : sources.check(file, textsSchema, filled);
    return texts ? [{ file, backend, namespace, texts }] : [];
  });

  for (const namespace of ["site", "consent"]) {
    const file = `locales/${SOURCE_LANGUAGE}/${namespace}.json`;
    if (!sources.has(file)) sources.report(file, "expected this file to exist");
    const source = files.find((candidate) => candidate.file === file);
    for (const translation of files.filter((candidate) => candidate.namespace === namespace)) {
      const { wrong = [], missing = [] } = source ? compareTexts(source.texts, translation) : {};
      // The site's texts fall back to English one by one. Consent is not asked for in two languages at once.
      const gaps = namespace === "consent" ? missing.map((key) => `${key}: expected a text`) : [];
      for (const problem of [...wrong, ...gaps]) {
        sources.report(translation.file, problem);
      }
    }
  }
  return files;
}

/** From dotted keys to texts. */
export function flattenTexts(texts: Texts, prefix = ""): Map<string, string> {
  return new Map(
    Object.entries(texts).flatMap(([key, value]): [string, string][] =>
      typeof value === "string"
        ? [[prefix + key, value]]
        : [...flattenTexts(value, `${prefix}${key}.`)],
    ),
  );
}

export interface TextComparison {
  /** Every key that the language needs, with its own plural forms. */
  expected: string[];
  missing: string[];
  wrong: string[];
}

export function compareTexts(
  source: Texts,
  { backend, texts }: Pick<TextFile, "backend" | "texts">,
): TextComparison {
  const forms = new Intl.PluralRules(backend.replace("_", "-")).resolvedOptions().pluralCategories;
  const expected = new Map(
    [...flattenTexts(source)].flatMap(([key, text]): [string, string][] => {
      if (!PLURAL_SUFFIX.test(key)) return [[key, text]];
      return key.endsWith("_other") ? forms.map((form) => [key.replace(/other$/, form), text]) : [];
    }),
  );
  const translated = flattenTexts(texts);

  const wrong = [...translated].flatMap(([key, text]) => {
    const original = expected.get(key);
    if (original === undefined) return [`${key}: expected a key that the English file has`];
    // "One day" and Arabic's "two days" may be said without the number.
    const needed = (names: string[]): string =>
      [...new Set(names)]
        .filter((name) => name !== "count" || !/_(zero|one|two)$/.test(key))
        .toSorted()
        .map((name) => `{{${name}}}`)
        .join(" ");
    const wanted = needed(placeholdersIn(original));
    return needed(placeholdersIn(text)) === wanted
      ? []
      : [`${key}: expected ${wanted || "no placeholder"}`];
  });
  const keys = [...expected.keys()];
  return { expected: keys, missing: keys.filter((key) => !translated.has(key)), wrong };
}
