import { createContext, use, type ReactNode } from "react";
import { renderToString } from "react-dom/server.edge";
import { BoundedCache } from "#domain/bounded-cache.ts";
import type { Brand } from "#domain/content/brand.ts";
import type { Chrome } from "#domain/content/release.ts";
import { fillNotices } from "#domain/embeds/placeholder.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import type { Language } from "#domain/routing/languages.ts";
import { withPrefix } from "#domain/routing/path.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import type { LanguageAttributes } from "#domain/text/language-attributes.ts";
import type { Content, ContentKeys } from "../storage/content.ts";
import type { SiteStore } from "../storage/site-store.ts";
import type { Site } from "../storage/site.ts";
import { createFormat, type Format } from "./format.ts";
import { createTranslator, type TextFiles, type Translator } from "./translator.ts";
import { videoNotice } from "./video-notice.ts";

/** In characters. The whole English sample site takes about three million. */
const MARKUP_CAPACITY = 6_000_000;

/** One site in one language. It knows no visitor, so cached markup cannot depend on one through it. */
export interface RenderContext extends Translator {
  site: Site;
  brand: Brand;
  links: Site["links"];
  chrome: Chrome;
  language: Language;
  /** For `Intl`, which knows Norwegian by its folder's name and not by its code. */
  locale: string;
  /** The `lang` and `dir` of interface texts, which may stand within untranslated content. */
  uiLang: LanguageAttributes;
  format: Format;
  /** What `Cached` has rendered, for all of the site's languages. */
  markup: BoundedCache<string>;
  /** A link's address in this language. */
  href(address: string): string;
  /** A media file's address, on the CDN if there is one. */
  media(path: string): string;
  /** Compiled Markdown with its links and pictures treated likewise, and each video's notice filled in. */
  localise(html: string): string;
}

const Context = createContext<RenderContext | undefined>(undefined);

export function useRenderContext(): RenderContext {
  const context = use(Context);
  if (!context) throw new Error("Render this component through render()");
  return context;
}

export function render(context: RenderContext, tree: ReactNode): string {
  return renderToString(<Context value={context}>{tree}</Context>);
}

/** By site and language code. A new release or configuration is a new site, and so starts empty. */
const contexts = new WeakMap<Site, Map<string, RenderContext>>();

/** A language's context together with further content, in one read of KV at most. */
export async function loadContext<Keys extends ContentKeys>(
  store: SiteStore,
  site: Site,
  language: Language,
  keys: Keys,
): Promise<[RenderContext, Content<Keys>]> {
  const byLanguage = contexts.get(site) ?? new Map<string, RenderContext>();
  contexts.set(site, byLanguage);
  let context = byLanguage.get(language.code);
  if (!context) {
    const { chrome, texts } = site.release;
    const own = {
      chrome,
      texts: texts[language.backend]?.site,
      consentTexts: texts[language.backend]?.consent,
      fallbackTexts: texts[SOURCE_LANGUAGE]?.site,
      fallbackConsentTexts: texts[SOURCE_LANGUAGE]?.consent,
    };
    const content: Content<typeof own> = await store.load<typeof own>({ ...keys, ...own });
    const markup = byLanguage.values().next().value?.markup ?? new BoundedCache(MARKUP_CAPACITY);
    context = buildContext(site, language, content, markup);
    byLanguage.set(language.code, context);
  }
  return [context, await store.load(keys)];
}

function buildContext(
  site: Site,
  language: Language,
  content: TextFiles & { chrome: Chrome },
  markup: RenderContext["markup"],
): RenderContext {
  const locale = language.backend.replaceAll("_", "-");
  const cdn = site.config.site.mediaCdn;
  const mediaBase = cdn ? `${cdn.url}/${cdn.version}/` : "/media/";
  const href = (address: string): string => withPrefix(language.prefix, address);
  const translator = createTranslator(locale, content);
  const uiLang: LanguageAttributes = { lang: language.code, dir: language.rtl ? "rtl" : "ltr" };
  return {
    site,
    brand: site.release.brand,
    links: site.links,
    chrome: content.chrome,
    language,
    locale,
    uiLang,
    ...translator,
    format: createFormat(locale, site.pricing.zeroFractionCurrencies),
    markup,
    href,
    media: (path) => path.replace("/media/", () => mediaBase),
    localise(compiled) {
      const html = fillNotices(compiled, (provider) =>
        videoNotice(provider, translator, uiLang, site.config.consent.widget.policyLink),
      );
      const linked = language.prefix ? html.replace(/(?<=<a href=")[^"]+/g, href) : html;
      if (!cdn) return linked;
      return linked.replace(/<(img|source) [^>]+/g, (tag) =>
        tag.replace(/(?<=src="|srcset="|w, )\/media\//g, () => escapeMarkup(mediaBase)),
      );
    },
  };
}
