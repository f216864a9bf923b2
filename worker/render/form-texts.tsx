import type { ReactNode } from "react";
import { isTextKey, type FormLine, type FormText } from "#domain/forms/definitions.ts";
import { unescapeMarkup } from "#domain/text/escape.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { useRenderContext, type RenderContext } from "./context.tsx";
import { Rich } from "./rich.tsx";

type Words = string | { html: string };

const isWords = (text: FormText | FormLine): text is Words =>
  typeof text === "string" || "html" in text;

function pick(
  { t, language }: RenderContext,
  text: FormText | FormLine,
  inEnglish = false,
): { words: Words; isUntranslated?: boolean } {
  if (isTextKey(text)) return { words: t(text.textKey, inEnglish ? { lng: SOURCE_LANGUAGE } : {}) };
  if (isWords(text)) return { words: text };
  const own = text[inEnglish ? SOURCE_LANGUAGE : language.code];
  return { words: own ?? text[SOURCE_LANGUAGE] ?? "", isUntranslated: !own };
}

/** A form's text without its links, in the visitor's language or in English. */
export function toPlainWords(
  context: RenderContext,
  text: FormText | FormLine,
  inEnglish = false,
): string {
  const { words } = pick(context, text, inEnglish);
  return typeof words === "string" ? words : unescapeMarkup(words.html.replace(/<[^>]*>/g, ""));
}

/** A missing translation is marked as English, so that a screen reader pronounces it as such. */
export function FormWords({ text }: { text: FormText | FormLine }): ReactNode {
  const context = useRenderContext();
  const { words, isUntranslated } = pick(context, text);
  const shown = typeof words === "string" ? words : <Rich as="span" html={words} />;
  if (isUntranslated) return <bdi lang={SOURCE_LANGUAGE}>{shown}</bdi>;
  // One text for all languages may run the other way than the page.
  return context.language.rtl && isWords(text) ? <bdi>{shown}</bdi> : shown;
}
