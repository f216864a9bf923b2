import type { PrepareImage } from "#domain/content/compiler/images.ts";
import { cachedEntry } from "./cached.ts";

const WIDTHS = [480, 960, 1440];
const FORMATS = ["avif", "webp"] as const;
const THUMB_SUFFIX = "_thumb_blur";
const THUMB_WIDTH = 32;
const RASTER = /\.(png|jpe?g|webp|avif|tiff?)$/i;

/** Fixes a picture's dimensions. A raster one also gets sizes, modern formats and a blurred placeholder. */
export const prepareImage: PrepareImage = async (path, media) => {
  const original = media.get(path);
  if (!original || path.endsWith(".ico")) return undefined;
  const { default: sharp } = await import("sharp");
  const bytes = Buffer.from(await original.produce());
  const { width, height } = (await sharp(bytes).metadata()).autoOrient;
  const size = `width="${width}" height="${height}"`;
  const plain = (alt: string): string =>
    `<img src="${encodePath(path)}" alt="${alt}" ${size} loading="lazy">`;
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
    return encodePath(name);
  };
  const widths = [...new Set(WIDTHS.map((across) => Math.min(across, width)))];
  const choices = FORMATS.map((format) => {
    const set = widths.map((across) => `${add(`-${across}`, across, format)} ${across}w`);
    return `<source type="image/${format}" data-srcset="${set.join(", ")}">`;
  });
  const thumb = add(THUMB_SUFFIX, THUMB_WIDTH, "webp");
  return (alt) =>
    `<picture data-lazy>${choices.join("")}<img src="${thumb}" data-src="${encodePath(path)}" alt="${alt}" ${size}></picture>` +
    `<noscript>${plain(alt)}</noscript>`;
};

function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}
