import type { Brand } from "#domain/content/brand.ts";
import type { Html, Picture } from "#domain/content/fields.ts";
import type { PressFile } from "#domain/content/release.ts";
import { entryOf, type MediaFiles } from "../content/entries.ts";
import { markSvg, wordmarkShapes, wordmarkWidth } from "./logo.ts";
import { pngEntry, svgFile } from "./png.ts";

const PRINT_WIDTH = 1600;

const previewOf = (href: string): Html => ({ html: `<img src="${href}" alt="">` });

export interface PressPicture {
  name: string;
  title: string;
  picture: Picture;
}

/** Adds the logos and the chosen product pictures to `media`, and lists them. */
export function addPressKit(
  media: MediaFiles,
  brand: Brand,
  pictures: readonly PressPicture[],
): PressFile[] {
  const wordmark = (color: string): Picture => ({
    width: wordmarkWidth(brand) + 64,
    height: 96,
    shapes: `<g transform="translate(32 32)">${wordmarkShapes(brand, color)}</g>`,
    description: "",
  });
  const pressPath = (name: string, ending: string): string =>
    `/media/press/${brand.slug}-${name}.${ending}`;

  const file = ({ name, title, picture }: PressPicture, onDark = false): PressFile => {
    const href = pressPath(name, "png");
    media.set(href, pngEntry(svgFile(picture), PRINT_WIDTH));
    return { title, preview: previewOf(href), onDark, downloads: [{ format: "PNG", href }] };
  };

  const [svg, png] = [pressPath("symbol", "svg"), pressPath("symbol", "png")];
  media.set(svg, entryOf(markSvg(brand))).set(png, pngEntry(markSvg(brand), 1024));
  const symbol = {
    title: "Symbol",
    preview: previewOf(svg),
    onDark: false,
    downloads: [
      { format: "SVG", href: svg },
      { format: "PNG", href: png },
    ],
  };
  return [
    file({
      name: "logo",
      title: "Logo for light backgrounds",
      picture: wordmark(brand.colors.ink),
    }),
    file(
      { name: "logo-white", title: "Logo for dark backgrounds", picture: wordmark("#fff") },
      true,
    ),
    symbol,
    ...pictures.map((picture) => file(picture)),
  ];
}
