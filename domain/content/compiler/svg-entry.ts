import { toBase64 } from "@exodus/bytes/base64.js";
import { MEDIA_TYPES } from "../media-file.ts";
import { embedImages } from "../svg-images.ts";
import { hashContent, type Entry } from "./entries.ts";

const TYPES = new Map(Object.entries(MEDIA_TYPES));

/** An SVG that holds its pictures, since one that is shown as an icon can load nothing. */
export function svgEntry(svg: string, read: (key: string) => Promise<Uint8Array>): Entry {
  return {
    fingerprint: hashContent(svg),
    produce: () =>
      embedImages(svg, async ({ href, key }) => {
        const type = TYPES.get(href.replace(/.*\./, "").toLowerCase()) ?? MEDIA_TYPES.jpg;
        return `data:${type};base64,${toBase64(await read(key))}`;
      }),
  };
}
