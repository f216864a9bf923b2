import { mediaPath } from "#domain/content/compiler/manifest.ts";
import type { MediaFile } from "#domain/content/media-file.ts";
import type { ContentList } from "#domain/operator/content-api.ts";
import type { Upload } from "#domain/operator/upload-routes.ts";
import { splitWords } from "#domain/text/slug.ts";

export interface MediaItem extends Upload {
  file: string;
  isPublic: boolean;
}

export const mediaName = (path: string): string => path.replace("/media/", "");

/** Those that are not public yet come first, the newest at the top, and then the rest by name. */
export function listMedia({ files, drafts }: ContentList): MediaItem[] {
  const live = new Set(files.map(({ file }) => file));
  const waiting = drafts
    .filter(({ file, launch }) => !launch && !live.has(file))
    .toSorted((a, b) => b.createdAt - a.createdAt);
  const entries: { file: string; media?: MediaFile; isEarly?: boolean }[] = [
    ...waiting,
    ...files.toSorted((a, b) => a.file.localeCompare(b.file)),
  ];
  return entries.flatMap(({ file, media, isEarly }) =>
    media ? { file, path: mediaPath(file), media, isPublic: live.has(file) && !isEarly } : [],
  );
}

/** By name and alternative text. */
export function searchMedia(items: MediaItem[], query: string): MediaItem[] {
  const words = splitWords(query);
  return items.filter(({ path, media }) => {
    const text = splitWords(`${mediaName(path)} ${media.alt ?? ""}`).join(" ");
    return words.every((word) => text.includes(word));
  });
}
