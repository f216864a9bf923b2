import { describeProvider, type VideoProvider } from "#domain/embeds/providers.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import type { LanguageAttributes } from "#domain/text/language-attributes.ts";
import type { Translator } from "./translator.ts";

/** The line under a video's placeholder, which says whom playing it contacts. */
export function videoNotice(
  provider: VideoProvider,
  { t }: Translator,
  { lang, dir }: LanguageAttributes,
  policyLink: string,
): string {
  const text = escapeMarkup(t("video.notice", { provider: describeProvider(provider) }));
  const link = `<a href="${escapeMarkup(policyLink)}">${escapeMarkup(t("consent:policy"))}</a>`;
  const attributes = `lang="${escapeMarkup(lang)}" dir="${dir}" data-play="${escapeMarkup(t("video.play"))}"`;
  return `<span class="video-notice" ${attributes}>${text} ${link}</span>`;
}
