import { buildPalette } from "../../brand/palette.ts";
import type { Picture } from "../fields.ts";
import type { MediaFile } from "../media-file.ts";
import type { Page } from "../page.ts";
import { linkImage } from "../svg-images.ts";
import type { Compilation } from "./compilation.ts";
import { drawCover } from "./cover.ts";
import { findCoverIcon } from "./logo.ts";
import { findMedia } from "./manifest.ts";

const PHOTO_WIDTH = 720;

/** What a page's sharing picture shows: its first drawing or photo, or else a mosaic. */
export function chooseCardPicture(
  { library: { brand }, manifest, findIcon }: Compilation,
  { path, sections }: Page,
): Picture {
  const [first] = sections.flatMap((one) => ("picture" in one && one.picture) || []);
  const own = first?.src ? framePhoto(first.src, findMedia(manifest, first.src)?.[1]) : first;
  return own ?? drawCover(path, findCoverIcon(brand, findIcon), buildPalette(brand));
}

/** A photo as shapes. One that is higher than wide keeps its top, where a screenshot has its subject. */
function framePhoto(path: string, file: MediaFile | undefined): Picture | undefined {
  if (!file?.width || !file.height) return undefined;
  const height = Math.round(PHOTO_WIDTH * Math.min(1, file.height / file.width));
  const box = `width="${PHOTO_WIDTH}" height="${height}" preserveAspectRatio="xMidYMin slice"`;
  return { width: PHOTO_WIDTH, height, description: "", shapes: linkImage(path, file.key, box) };
}
