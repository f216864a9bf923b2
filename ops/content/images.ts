import { errorMessage } from "#domain/errors.ts";
import { safeDecode } from "#domain/routing/path.ts";
import { cachedEntry } from "../art/cached.ts";
import type { Entry, MediaFiles } from "./entries.ts";
import { mapStrings, type Sources } from "./sources.ts";

const WIDTHS = [480, 960, 1440];
const FORMATS = ["avif", "webp"] as const;
const THUMB_SUFFIX = "_thumb_blur";
const THUMB_WIDTH = 32;
const RASTER = /\.(png|jpe?g|webp|avif|tiff?)$/i;
const IMAGE_TAG = /<img src="(\/media\/[^"]+)" alt="([^"]*)">/g;

/**
 * Gives a copy of `content` in which each picture has fixed dimensions. A raster picture also gets
 * sizes, modern formats and a blurred placeholder, which are added to `media`.
 */
export async function withImageVariants<Content>(
  sources: Sources,
  media: MediaFiles,
  content: Content,
): Promise<Content> {
  const used = new Set<string>();
  const inMarkup = (change: (html: string) => string): unknown =>
    mapStrings(content, (text, path) => (path.at(-1) === "html" ? change(text) : text));
  inMarkup((html) => {
    for (const [, src = ""] of html.matchAll(IMAGE_TAG)) used.add(src);
    return html;
  });

  const markup = new Map<string, (alt: string) => string>();
  for (const src of used) {
    const path = safeDecode(src).normalize();
    try {
      const original = media.get(path);
      if (original && !path.endsWith(".ico")) markup.set(src, await prepare(media, path, original));
    } catch (error) {
      sources.report(`content${path}`, `expected a picture: ${errorMessage(error)}`);
    }
  }
  return inMarkup((html) =>
    html.replace(IMAGE_TAG, (tag, src: string, alt: string) => markup.get(src)?.(alt) ?? tag),
  ) as Content;
}

async function prepare(
  media: MediaFiles,
  path: string,
  original: Entry,
): Promise<(alt: string) => string> {
  const { default: sharp } = await import("sharp");
  const bytes = Buffer.from(await original.produce());
  const { width, height } = (await sharp(bytes).metadata()).autoOrient;
  const size = `width="${width}" height="${height}"`;
  const plain = (alt: string): string =>
    `<img src="${addressOf(path)}" alt="${alt}" ${size} loading="lazy">`;
  if (!RASTER.test(path)) return plain;

  const add = (ending: string, across: number, format: (typeof FORMATS)[number]): string => {
    // The old ending stays in the name, so that photo.png and photo.jpg do not collide.
    const name = `${path.replace(/\.(?=\w+$)/, "-")}${ending}.${format}`;
    const draw = (): Promise<Uint8Array> =>
      sharp(bytes)
        .autoOrient()
        .resize(across)
        .blur(ending === THUMB_SUFFIX && 1.5)
        .toFormat(format, { effort: 2 })
        .toBuffer();
    media.set(name, cachedEntry([original.fingerprint, ending, format], draw));
    return addressOf(name);
  };
  const widths = [...new Set(WIDTHS.map((across) => Math.min(across, width)))];
  const choices = FORMATS.map((format) => {
    const set = widths.map((across) => `${add(`-${across}`, across, format)} ${across}w`);
    return `<source type="image/${format}" data-srcset="${set.join(", ")}">`;
  });
  const thumb = add(THUMB_SUFFIX, THUMB_WIDTH, "webp");
  return (alt) =>
    `<picture data-lazy>${choices.join("")}<img src="${thumb}" data-src="${addressOf(path)}" alt="${alt}" ${size}></picture>` +
    `<noscript>${plain(alt)}</noscript>`;
}

function addressOf(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}
