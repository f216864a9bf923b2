import { buildPalette } from "#domain/content/brand.ts";
import { createEntry, type MediaFiles } from "#domain/content/compiler/entries.ts";
import type { Site } from "#domain/content/compiler/site.ts";
import type { Picture } from "#domain/content/fields.ts";
import { BLOG_IMAGE, ICONS } from "#domain/content/page.ts";
import { SOURCE_LANGUAGE, type PressFile } from "#domain/content/release.ts";
import { toCsv } from "#domain/text/csv.ts";
import { drawCover } from "../media/cover.ts";
import { findIcon } from "../media/icons.ts";
import { appIconSvg, markSvg } from "../media/logo.ts";
import { pngEntry, svgFile } from "../media/png.ts";
import { addPressKit } from "../media/press-kit.ts";
import { socialCard } from "../media/social-card.ts";
import { reportEntry } from "../research/report/entry.ts";

/** Icons, covers, Open Graph pictures, research files and the press kit, with the site's own `files`. */
export function collectMedia(
  { brand, pages, articles, charts, report, links, pressPictures }: Site,
  files: MediaFiles,
): { media: MediaFiles; pressKit: PressFile[] } {
  const palette = buildPalette(brand);
  const pattern = (seed: string, icon: string): Picture =>
    drawCover(seed, { shapes: findIcon(icon) ?? "" }, palette);
  const media: MediaFiles = new Map([
    [ICONS.svg, createEntry(markSvg(brand))],
    [ICONS.favicon, pngEntry(markSvg(brand), 48)],
    ...ICONS.app.map(({ path, size }) => [path, pngEntry(appIconSvg(brand), size)] as const),
    [BLOG_IMAGE, socialCard(brand, `The ${brand.name} blog`, pattern("blog", "newspaper"))],
  ]);

  for (const { page } of pages.filter((file) => file.page.language === SOURCE_LANGUAGE)) {
    const [picture = pattern(page.path, "lock-keyhole")] = page.sections.flatMap(
      (section) => ("picture" in section && section.picture) || [],
    );
    media.set(page.image, socialCard(brand, page.title, picture));
  }
  for (const { article, icon } of articles) {
    const cover = drawCover(article.slug, icon, palette);
    media.set(article.cover, createEntry(svgFile(cover)));
    media.set(article.image, socialCard(brand, article.title, cover));
  }
  for (const { csv, table, source } of charts) {
    // The credit is a column, so that it travels with the figures and the file stays one table.
    const rows = table.rows.map((row) => [...row, source]);
    media.set(csv, createEntry(toCsv([[...table.headings, "Source"], ...rows])));
  }
  if (report) media.set(links.reportFile, reportEntry(report, brand));
  // A site's own file replaces a drawn one at the same path.
  for (const [path, file] of files) media.set(path, file);
  return { media, pressKit: addPressKit(media, brand, pressPictures) };
}
