import { posix } from "node:path";
import type { Generator, OldSite } from "./site.ts";

export const POST_FILE = /\.(md|mdx|markdown|mdown|mkdn?|mdoc|html?)$/i;

const BLOG_NAME = /^(_posts|_drafts|blogs?|posts?|articles?|news|docusaurus-plugin-content-blog)$/i;
/** Build output, themes and templates, whose folders may have a blog's name too. */
const NOT_CONTENT =
  /^(\..*|_site|public|static|assets|dist|build|themes?|_?vendor|resources|archetypes|_?layouts|components|templates|tests?|exampleSite|versioned_docs)$/;
const MAX_DEPTH = 5;

export interface PostFile {
  path: string;
  /** The folder of posts that it lies in. */
  home: string;
}

/** The folders of posts: those with a blog's name in a whole site, or else the one that was named. */
export function findPostFolders({ folder, start, generator, configFile }: OldSite): string[] {
  const isWhole = start === "" || /^(src\/?)?(content|pages|data)?$/.test(start);
  const own = folder.list(start).filter(({ name }) => /^_(posts|drafts)$/.test(name));
  if (!configFile && own.length > 0) return own.map(({ name }) => name);
  if (!isWhole || (!configFile && hasPosts(folder.list(start)))) return [start];
  const search = (parent: string, depth: number): string[] =>
    folder.list(parent).flatMap((entry) => {
      const path = posix.join(parent, entry.name);
      if (!entry.isDirectory() || entry.name === "node_modules" || depth > MAX_DEPTH) return [];
      if (isBlogFolder(path, generator) && folder.walk(path).some((one) => POST_FILE.test(one)))
        return [path];
      return NOT_CONTENT.test(entry.name) ? [] : search(path, depth + 1);
    });
  const found = search(start, 1);
  if (found.length > 0) return found;
  return start || !configFile ? [start] : ["content", "src/content"];
}

function hasPosts(entries: readonly { name: string }[]): boolean {
  return entries.some(({ name }) => POST_FILE.test(name) && !isAboutRepository(name));
}

function isBlogFolder(path: string, generator: Generator | undefined): boolean {
  if (generator === "Jekyll") return /(^|\/)_(posts|drafts)$/.test(path);
  if (generator === "Hugo" && !path.startsWith("content")) return false;
  if (generator === "Docusaurus" && path.startsWith("docs/")) return false;
  return BLOG_NAME.test(posix.basename(path));
}

export function isAboutRepository(name: string): boolean {
  return /^(readme|licen[cs]e|contributing|changelog|code.of.conduct)\.\w+$/i.test(name);
}

const DATED = /^(.*?)(\d{4})[-/](\d\d?)[-/](\d\d?)(?!\d)[-_/ ]*(.*)$/;

/** What a post's place says of it. `2020-01-02-hello/index.md` has the stem `2020-01-02-hello`. */
export function readName({ path, home }: PostFile): {
  stem: string;
  day: string | undefined;
  /** The stem without its date. */
  undated: string;
} {
  const whole = posix.relative(`/${home}`, `/${path}`).replace(POST_FILE, "");
  const stem = whole.replace(/(^|\/)index(\.[a-z]{2}(-\w+)?)?$/i, "") || posix.basename(home);
  const [, before = "", year, month = "", day = "", after = ""] =
    DATED.exec(stem.replace(/(?<=^|\/)(20\d\d)([01]\d)([0-3]\d)(?=[-_]|$)/, "$1-$2-$3")) ?? [];
  if (!year) return { stem, day: undefined, undated: stem };
  const date = [year, month.padStart(2, "0"), day.padStart(2, "0")].join("-");
  return { stem, day: date, undated: (before + after).replace(/[/-]$/, "") };
}
