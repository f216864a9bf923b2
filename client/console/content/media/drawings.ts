import type { MissingDrawing } from "#domain/operator/upload-routes.ts";
import { client } from "../../api/client.ts";
import { drawPng } from "./card.ts";

/** Even with a photo in each, a request stays under its 20 MB. */
const BATCH_SIZE = 8;

/** Says how far the drawing is, in a sentence. */
export type Progress = (sentence: string) => void;

/**
 * Draws and stores the icons and sharing pictures that the site lacks: as it is, with a launch, or
 * with this text as its brand. What an earlier try stored is not drawn again.
 */
export async function drawMissing(
  site: { brand?: string; launch?: string },
  report: Progress,
): Promise<void> {
  report("Finding the pictures that show the brand…");
  const failed = new Set<string>();
  const draw = async (one: MissingDrawing): Promise<{ key: string; data: string }[]> => {
    try {
      return [{ key: one.key, data: await drawPng(one.svg, one) }];
    } catch (error) {
      // One that cannot be drawn keeps its stand-in, and the Brand screen counts it.
      console.warn(error);
      failed.add(one.key);
      return [];
    }
  };
  for (let done = 0, hasMore = true; hasMore;) {
    const { drawings, total } = await client.call("missingDrawings", site);
    const open = drawings.filter(({ key }) => !failed.has(key));
    const all = done + total - (drawings.length - open.length);
    for (let at = 0; at < open.length; at += BATCH_SIZE) {
      report(`Drawing icons and sharing pictures: ${done} of ${all}. Keep this tab open.`);
      const batch = await Promise.all(open.slice(at, at + BATCH_SIZE).map(draw));
      await client.call("storeDrawings", { drawings: batch.flat() });
      done += batch.length;
    }
    hasMore = open.length > 0 && total > drawings.length;
  }
}
