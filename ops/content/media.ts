import { buildPalette } from "#domain/content/brand.ts";
import { drawCover } from "#domain/content/compiler/cover.ts";
import { createEntry, type Entries, type MediaFiles } from "#domain/content/compiler/entries.ts";
import { replaceImages } from "#domain/content/compiler/images.ts";
import type { WholeLibrary } from "#domain/content/compiler/library.ts";
import { appIconSvg, markSvg } from "#domain/content/compiler/logo.ts";
import type { DrawnFiles } from "#domain/content/compiler/manifest.ts";
import { socialCard } from "#domain/content/compiler/social-card.ts";
import { BLOG_IMAGE, ICONS, SOCIAL_IMAGE } from "#domain/content/page.ts";
import { toCsv } from "#domain/text/csv.ts";
import { findIcon } from "../media/icons.ts";
import { addFile, addPicture } from "../media/images.ts";
import { pngEntry } from "../media/png.ts";
import { addPressKit } from "../media/press-kit.ts";
import { reportEntry } from "../research/report/entry.ts";

/** Icons, research files and the press kit. */
export async function drawFiles(library: WholeLibrary, entries: Entries): Promise<DrawnFiles> {
  const { brand, charts, report, pressPictures } = library;
  const card = (title: string, seed: string, icon: string): ReturnType<typeof pngEntry> => {
    const pattern = drawCover(seed, { shapes: findIcon(icon) ?? "" }, buildPalette(brand));
    return pngEntry(socialCard(brand, title, pattern), SOCIAL_IMAGE.width);
  };
  const files: MediaFiles = new Map([
    [ICONS.svg, createEntry(markSvg(brand))],
    [ICONS.favicon, pngEntry(markSvg(brand), 48)],
    ...ICONS.app.map(({ path, size }) => [path, pngEntry(appIconSvg(brand), size)] as const),
    [BLOG_IMAGE, card(`The ${brand.name} blog`, "blog", "newspaper")],
    ...listChartFiles(charts),
  ]);
  const pressKit = addPressKit(files, brand, pressPictures);

  const previews = new Set(pressKit.map(({ downloads }) => downloads[0]?.href));
  const media: DrawnFiles["media"] = {};
  for (const [path, entry] of files)
    media[path] = previews.has(path)
      ? await addPicture(entries, path, entry)
      : addFile(entries, entry);
  return {
    media,
    pressKit: replaceImages(pressKit, (path) => media[path]),
    report: report && entries.add("media", reportEntry(report, brand)),
    plainCard: entries.add("media", card("", "/", "sparkles")),
  };
}

export function listChartFiles(charts: WholeLibrary["charts"]): MediaFiles {
  const files: MediaFiles = new Map();
  for (const { csv, table, source } of charts) {
    // The credit is a column, so that it travels with the figures and the file stays one table.
    const rows = table.rows.map((row) => [...row, source]);
    files.set(csv, createEntry(toCsv([[...table.headings, "Source"], ...rows])));
  }
  return files;
}
