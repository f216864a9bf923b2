import { errorMessage } from "../../errors.ts";
import { safeDecode } from "../../routing/path.ts";
import { problem, type ContentProblem } from "./documents.ts";
import type { MediaFiles } from "./entries.ts";
import { listStrings, mapStrings } from "./strings.ts";

type ImageMarkup = (alt: string) => string;

/** Measures the picture at `path`, adds its variants to `media`, and gives the markup that shows it. */
export type PrepareImage = (path: string, media: MediaFiles) => Promise<ImageMarkup | undefined>;

const IMAGE_TAG = /<img src="(\/media\/[^"]+)" alt="([^"]*)">/g;

/** Gives a copy of `content` with the prepared markup in place of each plain picture. */
export async function replaceImages<Content>(
  content: Content,
  media: MediaFiles,
  prepare: PrepareImage,
): Promise<{ value: Content; problems: ContentProblem[] }> {
  const used = listStrings(content)
    .filter(([, path]) => path.at(-1) === "html")
    .flatMap(([html]) => Array.from(html.matchAll(IMAGE_TAG), ([, src = ""]) => src));
  const markup = new Map<string, ImageMarkup | undefined>();
  const problems: ContentProblem[] = [];
  for (const src of new Set(used)) {
    const path = safeDecode(src).normalize();
    try {
      markup.set(src, await prepare(path, media));
    } catch (error) {
      const message = `expected a picture: ${errorMessage(error)}`;
      problems.push({ file: `content${path}`, ...problem("invalid_picture", message) });
    }
  }
  const value = mapStrings(content, (text, path) =>
    path.at(-1) === "html"
      ? text.replace(IMAGE_TAG, (tag, src: string, alt: string) => markup.get(src)?.(alt) ?? tag)
      : text,
  );
  return { value: value as Content, problems };
}
