import { posix } from "node:path";
import { toSlug } from "#domain/blog/slugs.ts";
import { PICTURE_FILE } from "./body/media.ts";
import type { SiteFile } from "./source/folder.ts";

export const MAX_FILE_BYTES = 25 * 2 ** 20;
/** Beside pictures, what a post may offer for download. Settings, keys and pages are never copied. */
const DOWNLOAD =
  /\.(pdf|zip|gz|tgz|txt|csv|docx?|xlsx?|pptx?|od[tsp]|epub|mp3|mp4|m4a|mov|ogg|wav|webm|vtt)$/i;

/** The files that go into one article's folder. */
export class Copies {
  /** By their names there. */
  readonly files = new Map<string, SiteFile>();
  readonly #refusals: ReadonlyMap<string, string>;

  /** `refusals` say, by place on the disk, why a file has turned out to be unusable. */
  constructor(refusals: ReadonlyMap<string, string>) {
    this.#refusals = refusals;
  }

  add(file: SiteFile): { href: string } | { refusal: string } {
    const refusal = this.#refusals.get(file.real) ?? findRefusal(file);
    if (refusal) return { refusal };
    const { name, ext } = posix.parse(file.path);
    const stem = toSlug(name.slice(0, 50)) || "file";
    for (let count = 1; ; count++) {
      const copy = `${stem}${count > 1 ? `-${count}` : ""}${ext.toLowerCase()}`;
      if ((this.files.get(copy) ?? file).real !== file.real) continue;
      this.files.set(copy, file);
      return { href: `./${copy}` };
    }
  }
}

function findRefusal({ path, real, size }: SiteFile): string | undefined {
  // A symbolic link may have a picture's name and lead to anything.
  const isAllowed = [path, real].every((name) => PICTURE_FILE.test(name) || DOWNLOAD.test(name));
  if (!isAllowed || /(^|\/)\.(?!gitbook)/.test(path)) return "is of a kind that is not copied";
  return size > MAX_FILE_BYTES ? "is over 25 MiB" : undefined;
}
