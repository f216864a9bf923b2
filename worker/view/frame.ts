import { createContext, createElement, use, type ReactNode } from "react";
import { renderToString } from "react-dom/server.edge";
import type { Brand } from "#domain/content/brand.ts";
import type { Language } from "#domain/routing/languages.ts";
import type { Chrome } from "#domain/content/release.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import type { LanguageAttributes } from "#domain/text/language-attributes.ts";
import { withPrefix } from "#domain/routing/path.ts";
import type { Site } from "../store/site.ts";
import { formatFor, type Format } from "./format.ts";
import { keep, type KeptMarkup } from "./markup.ts";
import { translator, type TextFiles, type Translator } from "./translator.ts";

/** All that a page's parts may use without being handed it: one site in one language, and no visitor. */
export interface Frame extends Translator {
  site: Site;
  brand: Brand;
  chrome: Chrome;
  language: Language;
  /** For `Intl`, which knows Norwegian by its folder's name and not by its code. */
  locale: string;
  /** For interface texts that stand within untranslated content. */
  marks: LanguageAttributes;
  format: Format;
  /** A link's address in this language. */
  href(address: string): string;
  /** A media file's address, on the CDN if there is one. */
  media(path: string): string;
  /** Compiled Markdown with its links and pictures treated likewise. */
  localise(html: string): string;
  render(node: ReactNode): string;
  /** Renders once and then reuses. `key` must name everything that the part depends on. */
  reuse(key: string, part: () => ReactNode): KeptMarkup;
}

const FrameContext = createContext<Frame | undefined>(undefined);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error("A page's parts render through frame.render or frame.reuse");
  return frame;
}

export interface FrameContent extends TextFiles {
  chrome: Chrome;
}

export function createFrame(site: Site, language: Language, content: FrameContent): Frame {
  const locale = language.backend.replaceAll("_", "-");
  const cdn = site.config.site.mediaCdn;
  const mediaBase = cdn ? `${cdn.url}/${cdn.version}/` : "/media/";
  const href = (address: string): string => withPrefix(language.prefix, address);

  const frame: Frame = {
    site,
    brand: site.release.brand,
    chrome: content.chrome,
    language,
    locale,
    marks: { lang: language.code, dir: language.rtl ? "rtl" : "ltr" },
    ...translator(locale, content),
    format: formatFor(locale, site.pricing.zeroFractionCurrencies),
    href,
    media: (path) => path.replace("/media/", () => mediaBase),
    localise(html) {
      const linked = language.prefix ? html.replace(/(?<=<a href=")[^"]+/g, href) : html;
      if (!cdn) return linked;
      return linked.replace(/<(img|source) [^>]+/g, (tag) =>
        tag.replace(/(?<=src="|srcset="|w, )\/media\//g, () => escapeMarkup(mediaBase)),
      );
    },
    render: (node) => renderToString(createElement(FrameContext, { value: frame }, node)),
    reuse(key, part) {
      const name = `${language.code} ${key}`;
      const kept = site.parts.get(name);
      if (kept !== undefined) return kept;
      const markup = keep(frame.render(part()));
      return site.parts.set(name, markup, name.length + markup.html.length);
    },
  };
  return frame;
}
