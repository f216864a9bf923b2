import { listCopies, UPLOAD_PREFIX } from "../media-file.ts";
import type { EarlyMedia } from "../release.ts";
import { isIn, MEDIA_FOLDER, problem, SOURCES, type ContentProblem } from "./documents.ts";
import { listDocumentLinks } from "./links.ts";
import { mediaPath, type Manifest } from "./manifest.ts";

/** JSON has no Infinity. */
const NEVER = Number.MAX_SAFE_INTEGER;
const OWN_PICTURES = new Set(["cover", "image"]);

/**
 * The files that must wait for an article: covers, sharing pictures, uploads and whatever lies in
 * the blog's folder. Any other file of `content/media` is public, since other sites may link to it.
 */
export function listEarlyMedia(manifest: Manifest, now: number): EarlyMedia {
  const links = Map.groupBy(listDocumentLinks(manifest), ({ target }) => target);
  const publicFrom = ({ file }: { file: string }): number => {
    const { draft, date = 0 } = manifest.articles[file]?.summary ?? {};
    return draft ? NEVER : date;
  };
  const early = Object.entries(manifest.media).flatMap(([file, media]) => {
    const path = mediaPath(file);
    const uses = links.get(path) ?? [];
    const isOwn = uses.some(({ field }) => OWN_PICTURES.has(String(field[0])));
    const isUploaded = uses.length > 0 && media.key.startsWith(UPLOAD_PREFIX);
    if (!isOwn && !isUploaded && !isIn(SOURCES.articles, file)) return [];
    const from = Math.min(NEVER, ...uses.map(publicFrom));
    return from > now ? listCopies(path, media).map(([copy]) => [copy, from] as const) : [];
  });
  return Object.fromEntries(early.toSorted());
}

/** The files among the articles that only the one in `file` uses. They go when it is deleted. */
export function listOwnFiles(manifest: Manifest, file: string): string[] {
  if (!manifest.articles[file]) return [];
  const links = Map.groupBy(listDocumentLinks(manifest), ({ target }) => target);
  return Object.keys(manifest.media).filter(
    (one) =>
      isIn(SOURCES.articles, one) && links.get(mediaPath(one))?.every((link) => link.file === file),
  );
}

/** Reports the files among the articles that cannot be served as media. */
export function checkFilesBeside({ media }: Manifest): ContentProblem[] {
  return Object.keys(media).flatMap((file) => {
    if (!isIn(SOURCES.articles, file)) return [];
    if (/\.(mdx|markdown|mdown)$/i.test(file)) {
      const message = 'expected a name that ends in .md. "content import" converts other kinds';
      return { file, ...problem("invalid_name", message) };
    }
    const other = file.replace("content", MEDIA_FOLDER);
    const message = `${mediaPath(file)} is already the address of ${other}`;
    return media[other]
      ? { file, ...problem("repeated_address", message), found: mediaPath(file) }
      : [];
  });
}

/** Warns of each of `files` that lies beside the articles and that nothing uses. */
export function listUnusedFiles(manifest: Manifest, files: readonly string[]): ContentProblem[] {
  const beside = files.filter((file) => isIn(SOURCES.articles, file) && manifest.media[file]);
  if (beside.length === 0) return [];
  const used = new Set(listDocumentLinks(manifest).map(({ target }) => target));
  const message =
    "no article shows or links this file, so it is not public. An article's name ends in .md";
  return beside
    .filter((file) => !used.has(mediaPath(file)))
    .map((file) => ({ file, ...problem("unused_file", message) }));
}
