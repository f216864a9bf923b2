import type { Entry } from "#domain/content/compiler/entries.ts";
import { embedImages, type LinkedImage } from "#domain/content/svg-images.ts";
import { cachedEntry } from "./cached.ts";
import { TYPEFACE } from "./typeface.ts";

/** The bytes of a media file, by its key. */
export type ReadMedia = (key: string) => Promise<Uint8Array>;

/** The widest that a drawn file shows a picture. */
const WIDEST = 1600;

export function pngEntry(svg: string, width: number, read?: ReadMedia): Entry {
  return cachedEntry(["png", svg, String(width), TYPEFACE.family], async () => {
    const { renderAsync } = await import("@resvg/resvg-js");
    const { family, ...files } = TYPEFACE;
    const whole = read ? await embedImages(svg, (image) => toPngUrl(image, width, read)) : svg;
    const image = await renderAsync(whole, {
      fitTo: { mode: "width", value: width },
      // Without the machine's own fonts, every machine draws the same picture.
      font: { loadSystemFonts: false, fontFiles: Object.values(files), defaultFontFamily: family },
    });
    return image.asPng();
  });
}

/** resvg reads few formats, and turns no photo the right way up. It also scales down poorly. */
async function toPngUrl({ key }: LinkedImage, width: number, read: ReadMedia): Promise<string> {
  const png = await rasterEntry(key, Math.min(width, WIDEST), read).produce();
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
}

/** A media file of any format, as a PNG that fits a square with this side. */
export function rasterEntry(key: string, side: number, read: ReadMedia): Entry {
  return cachedEntry(["raster", key, String(side)], async () => {
    const { default: sharp } = await import("sharp");
    return sharp(await read(key), { failOn: "none" })
      .autoOrient()
      .resize(side, side, { fit: "inside" })
      .png()
      .toBuffer();
  });
}
