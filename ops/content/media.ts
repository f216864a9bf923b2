import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildPalette, type Brand } from "#domain/content/brand.ts";
import type { Picture } from "#domain/content/fields.ts";
import { BLOG_IMAGE, ICONS } from "#domain/content/page.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import { coverArt } from "../art/cover.ts";
import { appIconSvg, markSvg } from "../art/logo.ts";
import { pngEntry, svgFile } from "../art/png.ts";
import { socialCard } from "../art/social-card.ts";
import type { ArticleFile } from "./articles.ts";
import { entryOf, type MediaFiles } from "./entries.ts";
import { iconShapes } from "./icons.ts";
import type { PageFile } from "./pages.ts";
import type { Sources } from "./sources.ts";

const KV_VALUE_LIMIT = 25 * 1024 * 1024;

/** The files of `content/media`, as they are. */
export function readMedia(sources: Sources): MediaFiles {
  const media: MediaFiles = new Map();
  for (const file of sources.list("content/media")) {
    const path = join(sources.root, file);
    if (statSync(path).size > KV_VALUE_LIMIT)
      sources.report(file, "expected 25 MiB at most, KV's limit");
    else media.set(file.replace(/^content/, "").normalize(), entryOf(readFileSync(path)));
  }
  return media;
}

/** Icons, article covers and Open Graph pictures. All follow from the brand and the content. */
export function drawMedia(
  brand: Brand,
  pages: readonly PageFile[],
  articles: readonly ArticleFile[],
): MediaFiles {
  const palette = buildPalette(brand);
  const pattern = (seed: string, icon: string): Picture =>
    coverArt(seed, { shapes: iconShapes(icon) ?? "" }, palette);
  const media: MediaFiles = new Map([
    [ICONS.svg, entryOf(markSvg(brand))],
    [ICONS.favicon, pngEntry(markSvg(brand), 48)],
    ...ICONS.app.map(({ path, size }) => [path, pngEntry(appIconSvg(brand), size)] as const),
    [BLOG_IMAGE, socialCard(brand, `The ${brand.name} blog`, pattern("blog", "newspaper"))],
  ]);

  for (const { page } of pages.filter((file) => file.page.language === SOURCE_LANGUAGE)) {
    const [picture] = page.sections.flatMap(
      (section) => ("picture" in section && section.picture) || [],
    );
    media.set(
      page.image,
      socialCard(brand, page.title, picture ?? pattern(page.path, "lock-keyhole")),
    );
  }
  for (const { article, icon } of articles) {
    const cover = coverArt(article.slug, icon, palette);
    media.set(article.cover, entryOf(svgFile(cover)));
    media.set(article.image, socialCard(brand, article.title, cover));
  }
  return media;
}
