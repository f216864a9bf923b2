import type { Entry } from "#domain/content/compiler/entries.ts";
import { cachedEntry } from "./cached.ts";
import { TYPEFACE } from "./typeface.ts";

export function pngEntry(svg: string, width: number): Entry {
  return cachedEntry(["png", svg, String(width), TYPEFACE.family], async () => {
    const { renderAsync } = await import("@resvg/resvg-js");
    const { family, ...files } = TYPEFACE;
    const image = await renderAsync(svg, {
      fitTo: { mode: "width", value: width },
      // Without the machine's own fonts, every machine draws the same picture.
      font: { loadSystemFonts: false, fontFiles: Object.values(files), defaultFontFamily: family },
    });
    return image.asPng();
  });
}
