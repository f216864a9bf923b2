import type { Post } from "./post.ts";
import { POST_FILE } from "./source/post-files.ts";
import type { OldSite } from "./source/site.ts";

const MARK = /(?<=^|\/)([a-z]{2}(?:[-_][a-z]{2,4})?)\/|\.([a-z]{2}(?:[-_][a-z]{2,4})?)$/gi;
const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

const primary = (code: string): string => code.slice(0, 2).toLowerCase();

/** A path without the folder or ending that names its language, and that language. */
export function splitLanguage(path: string): { rest: string; language: string } {
  let language = "";
  const rest = path.replace(MARK, (whole, folder?: string, ending?: string) => {
    const code = folder ?? ending ?? "";
    if (language || !names.of(primary(code))) return whole;
    language = code;
    return "";
  });
  return { rest, language };
}

/** From each translation to its original. An article here has one language. */
export function findTranslations(site: OldSite, posts: readonly Post[]): Map<Post, Post> {
  const split = (post: Post): ReturnType<typeof splitLanguage> =>
    splitLanguage(
      post.path.replace(POST_FILE, "").replace(/^i18n\/([^/]+)\/docusaurus-plugin-content-/, "$1/"),
    );
  const isOwn = (post: Post): boolean =>
    primary(split(post).language || post.language || site.language) === primary(site.language);
  const originals = new Map<Post, Post>();
  for (const group of Map.groupBy(posts, (post) => split(post).rest).values()) {
    const original = group.find(isOwn) ?? group.find((post) => !split(post).language);
    for (const post of group)
      if (original && post !== original && !isOwn(post)) originals.set(post, original);
  }
  return originals;
}
