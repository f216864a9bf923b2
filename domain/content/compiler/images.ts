import { encodePath, safeDecode } from "../../routing/path.ts";
import { unescapeMarkup } from "../../text/escape.ts";
import type { MediaFile } from "../media-file.ts";
import { mapStrings } from "./strings.ts";

const IMAGE_TAG = /<img src="(\/media\/[^"]+)" alt="([^"]*)">/g;

/** Gives a copy of `content` in which each picture has its dimensions and its smaller copies. */
export function replaceImages<Content>(
  content: Content,
  findPicture: (path: string) => MediaFile | undefined,
): Content {
  const replace = (tag: string, src: string, alt: string): string => {
    const path = safeDecode(unescapeMarkup(src)).normalize();
    const picture = findPicture(path);
    return picture?.width ? showPicture(path, picture, alt) : tag;
  };
  return mapStrings(content, (text, path) =>
    path.at(-1) === "html" ? text.replace(IMAGE_TAG, replace) : text,
  ) as Content;
}

function showPicture(path: string, picture: MediaFile, alt: string): string {
  const { width, height, sizes, thumbnail } = picture;
  const attributes = `alt="${alt}" width="${width}" height="${height}"`;
  const plain = `<img src="${encodePath(path)}" ${attributes} loading="lazy">`;
  if (!thumbnail) return plain;
  const choices = Array.from(
    Map.groupBy(sizes, ({ type }) => type),
    ([type, copies]) => {
      const set = copies.map((copy) => `${encodePath(copy.path)} ${copy.width}w`);
      return `<source type="${type}" data-srcset="${set.join(", ")}">`;
    },
  );
  const blurred = `<img src="${encodePath(thumbnail.path)}" data-src="${encodePath(path)}" ${attributes}>`;
  return `<picture data-lazy>${choices.join("")}${blurred}</picture><noscript>${plain}</noscript>`;
}
