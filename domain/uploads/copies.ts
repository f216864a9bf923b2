import { IMAGE_WIDTHS } from "../content/media-file.ts";
import type { Size } from "./inspect.ts";
import { THUMBNAIL_WIDTH } from "./limits.ts";

/** The smaller copies that a picture gets. None is wider than the picture itself. */
export function planCopies({ width, height }: Size): { sizes: Size[]; thumbnail: Size } {
  const scaleTo = (across: number): Size => ({
    width: across,
    height: Math.max(1, Math.round((height * across) / width)),
  });
  const widths = new Set(IMAGE_WIDTHS.map((across) => Math.min(across, width)));
  return { sizes: [...widths].map(scaleTo), thumbnail: scaleTo(Math.min(THUMBNAIL_WIDTH, width)) };
}
