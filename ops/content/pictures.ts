import type { Picture } from "#domain/content/fields.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import { fillPlaceholders, placeholdersIn, type Placeholders } from "#domain/text/placeholders.ts";
import { ICON_STROKE, iconShapes } from "./icons.ts";

import type { Sources } from "./sources.ts";

class PictureError extends Error {}

/** The drawings of `content/pictures`, by name. */
export function readPictures(sources: Sources, values: Placeholders): Map<string, Picture> {
  const pictures = new Map<string, Picture>();
  for (const file of sources.list("content/pictures")) {
    try {
      const [, name] = /\/([a-z\d-]+)\.svg$/.exec(file) ?? [];
      if (!name) throw new PictureError("expected a file name such as my-picture.svg");
      pictures.set(name, compilePicture(name, sources.text(file) ?? "", values));
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      sources.report(file, error.message);
    }
  }
  return pictures;
}

// Pictures are set inline, where these would act on the whole page.
const ACTIVE_MARKUP =
  /<(script|style|foreignObject|image|a)\b|\son[a-z]+\s*=|href\s*=\s*["'](?!#)/i;

/**
 * Prepares an SVG file to stand inline in a page, where it takes the site's typeface.
 * `<use href="#icon-NAME">` draws a Lucide icon.
 */
function compilePicture(name: string, source: string, values: Placeholders): Picture {
  const filled = fillPlaceholders(source, values, escapeMarkup).replace(/<!--[\s\S]*?-->/g, "");
  const [unknown] = placeholdersIn(filled);
  if (unknown) throw new PictureError(`{{${unknown}}} is not a known placeholder`);

  const [active] = ACTIVE_MARKUP.exec(filled) ?? [];
  if (active) throw new PictureError(`expected shapes and text only, found "${active.trim()}"`);

  const [, width, height] = /<svg[^>]*viewBox="0 0 (\d+) (\d+)"/.exec(filled) ?? [];
  if (!width || !height) throw new PictureError('expected <svg viewBox="0 0 WIDTH HEIGHT">');

  const [, description] = /<title>([^<]+)<\/title>/.exec(filled) ?? [];
  if (!description) throw new PictureError("expected a <title> that describes the picture");

  const drawing = filled.replace(/^[\s\S]*?<svg[^>]*>|<title>[^<]*<\/title>|<\/svg>\s*$/g, "");
  const shapes = (iconSymbols(drawing) + drawing)
    // Several pictures share a page, and so its ids.
    .replace(/(\sid="|href="#|url\(#)/g, `$1${name}-`)
    .replace(/>\s*\n\s*</g, "><")
    .replace(/\s*\n\s*/g, " ")
    .trim();
  return {
    width: Number(width),
    height: Number(height),
    description: unescapeMarkup(description.replace(/\s+/g, " ").trim()),
    shapes,
  };
}

function iconSymbols(drawing: string): string {
  const names = new Set(Array.from(drawing.matchAll(/"#icon-([^"]+)"/g), ([, icon = ""]) => icon));
  return Array.from(names, (icon) => {
    const shapes = iconShapes(icon);
    if (!shapes) throw new PictureError(`"${icon}" is not a Lucide icon`);
    return `<symbol id="icon-${icon}" viewBox="0 0 24 24" ${ICON_STROKE}>${shapes}</symbol>`;
  }).join("");
}

function unescapeMarkup(text: string): string {
  return ["<", ">", '"', "'", "&"].reduce(
    (plain, character) => plain.replaceAll(escapeMarkup(character), character),
    text,
  );
}
