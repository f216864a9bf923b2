import { escapeMarkup } from "../text/escape.ts";
import { watchAddress, type Video } from "./address.ts";
import { PROVIDER_FACTS, VIDEO_PROVIDERS, type VideoProvider } from "./providers.ts";

/** What YouTube's and Vimeo's embed codes call every video. */
const STOCK_TITLE = /^(youtube video( player)?|vimeo[- ]player)$/i;

const opening = (provider: VideoProvider): string => `<span class="video" data-video="${provider}"`;

/**
 * A link to the video, which the stylesheet draws as a player. It is valid inside a paragraph too.
 * `poster` is the markup of a picture of the site's own. The Worker fills in the empty notice, in
 * the visitor's language.
 */
export function videoPlaceholder(video: Video, title = "", poster = ""): string {
  const { provider, isUpright } = video;
  const own = title.trim().replace(STOCK_TITLE, "");
  const name = `<span class="video-title" dir="auto">${escapeMarkup(own || PROVIDER_FACTS[provider].name)}</span>`;
  const link = `<a class="video-play" href="${escapeMarkup(watchAddress(video))}" rel="noreferrer">${poster}${name}</a>`;
  return `${opening(provider)}${isUpright ? " data-upright" : ""}>${link}<span data-notice="${provider}"></span></span>`;
}

/** The providers whose placeholders stand in compiled markup. */
export function findProviders(html: string): VideoProvider[] {
  return VIDEO_PROVIDERS.filter((provider) => html.includes(opening(provider)));
}

export function fillNotices(html: string, write: (provider: VideoProvider) => string): string {
  return findProviders(html).reduce(
    (filled, provider) =>
      filled.replaceAll(`<span data-notice="${provider}"></span>`, () => write(provider)),
    html,
  );
}
