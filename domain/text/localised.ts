import * as z from "zod";

/** The language of `content/pages`, and the one that missing texts fall back to. */
export const SOURCE_LANGUAGE = "en";

const words = z.string().trim().min(1);

export const textsByLanguage = z
  .record(z.string().regex(/^[a-z]{2,3}(-\w+)*$/, "expected a language code such as de"), words)
  .refine((texts) => SOURCE_LANGUAGE in texts, {
    path: [SOURCE_LANGUAGE],
    message: "expected an English text",
  });

/** One text for every language, or texts by language code. */
export const localisedText = z.union(
  [words, textsByLanguage],
  "expected a text, or texts such as { en: Team, de: Gruppe }",
);
export type LocalisedText = z.output<typeof localisedText>;

/** The text in a language, or else the English one. */
export function pickText(text: LocalisedText, code: string): string {
  return typeof text === "string" ? text : (text[code] ?? text[SOURCE_LANGUAGE] ?? "");
}
