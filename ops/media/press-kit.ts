import type { Brand } from "#domain/content/brand.ts";
import { createEntry, type MediaFiles } from "#domain/content/compiler/entries.ts";
import type { WholeLibrary } from "#domain/content/compiler/library.ts";
import { markSvg, wordmarkSvg } from "#domain/content/compiler/logo.ts";
import { svgFile } from "#domain/content/compiler/pictures.ts";
import type { PressFile } from "#domain/content/release.ts";
import { slugify } from "#domain/text/slug.ts";
import { pngEntry } from "./png.ts";

const PRINT_WIDTH = 1600;

/** Adds the logos and the chosen product pictures to `media`, and lists them. */
export function addPressKit(
  media: MediaFiles,
  brand: Brand,
  pictures: WholeLibrary["pressPictures"],
): PressFile[] {
  const add = (name: string, svg: string, format = "PNG", width = PRINT_WIDTH): Download => {
    const href = `/media/press/${brand.slug}-${name}.${format.toLowerCase()}`;
    media.set(href, format === "SVG" ? createEntry(svg) : pngEntry(svg, width));
    return { format, href };
  };
  const mark = markSvg(brand);
  const symbol = [add("symbol", mark, "SVG"), add("symbol", mark, "PNG", 1024)];
  return [
    describe("Logo for light backgrounds", [add("logo", wordmarkSvg(brand, brand.colors.ink))]),
    describe("Logo for dark backgrounds", [add("logo-white", wordmarkSvg(brand, "#fff"))], true),
    describe("Symbol", symbol),
    ...pictures.map(({ title, picture }) =>
      describe(title, [add(slugify(title), svgFile(picture))]),
    ),
  ];
}

type Download = PressFile["downloads"][number];

function describe(title: string, downloads: Download[], onDark = false): PressFile {
  const preview = { html: `<img src="${downloads[0]?.href}" alt="">` };
  return { title, preview, onDark, downloads };
}
