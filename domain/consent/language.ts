import { parseAccept } from "hono/utils/accept";
import { errors } from "../fixed-names.ts";
import type { Category } from "./settings.ts";

/** The folders of `locales/` that hold the widget's texts. */
export const WIDGET_LANGUAGES =
  "en ar da de es fi fr it ja nl pl pt ru sv tr zh ko no pt_BR zh_TW uk id he lt zh_HK es_MX".split(
    " ",
  );

export type WidgetTexts = Record<Category | "essential", { title: string; text: string }> & {
  banner: Record<"title" | "text" | "accept" | "reject" | "customize", string>;
  modal: Record<
    | "title"
    | "text"
    | "acceptAll"
    | "rejectAll"
    | "confirm"
    | "close"
    | "alwaysOn"
    | "gpc"
    | "record",
    string
  >;
  policy: string;
};

/** Throws a TypeError for what is not a string, and a RangeError for what is not a language tag. */
function findSupported(code: unknown): string | undefined {
  if (typeof code !== "string") throw new TypeError(errors.localeNotText);
  const { language, script, region } = new Intl.Locale(code.replaceAll("_", "-"));
  const base = language === "nb" || language === "nn" ? "no" : language;
  const candidates = [`${base}_${region}`, script === "Hant" ? `${base}_TW` : base];
  return candidates.find((candidate) => WIDGET_LANGUAGES.includes(candidate));
}

export function resolveWidgetLanguage(code: unknown, log: (line: string) => void): string {
  const supported = findSupported(code);
  if (!supported) log(errors.unsupportedLanguage(String(code)));
  return supported ?? "en";
}

/** The supported widget language that ranks highest in an Accept-Language header, if any. */
export function negotiateWidgetLanguage(header: string): string | undefined {
  for (const { type: tag, q: weight } of parseAccept(header).slice(0, 20)) {
    try {
      const supported = weight > 0 && findSupported(tag);
      if (supported) return supported;
    } catch {
      // Skip `*` and malformed tags, for which Intl.Locale throws.
    }
  }
  return undefined;
}
