import { lstatSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { TooDeep } from "#domain/markdown/read/limits.ts";
import { UserError } from "../user-error.ts";
import { readPost, type Post, type Reader } from "./post.ts";
import { findSiteAuthor, readAuthors } from "./source/authors.ts";
import { Skip, type Finding } from "./source/findings.ts";
import { findPostFolders, POST_FILE, type PostFile } from "./source/post-files.ts";
import { readSite, type OldSite } from "./source/site.ts";

const MAX_POSTS = 5000;
const MAX_TOTAL_BYTES = 50e6;

export interface OldBlog {
  site: OldSite;
  homes: string[];
  /** Every file in the folders of posts. */
  files: string[];
  candidates: PostFile[];
  /** Why a file is left out, by its path. */
  reasons: Map<string, string>;
  /** Those in other files than posts. */
  findings: Finding[];
}

/** Lists a blog's files, and refuses one that is too large before any post is read. */
export function findBlog(named: string): OldBlog {
  const stats = statSync(named, { throwIfNoEntry: false });
  if (!stats?.isDirectory())
    throw new UserError(
      `${named}: ${stats ? "expected a folder, found a file" : "no such folder"}.`,
    );
  const findings: Finding[] = [];
  const site = readSite(named, findings);
  const homes = findPostFolders(site);
  const all = homes.flatMap((home) =>
    site.folder.walk(home, (path) => !/(^|\/)\./.test(path)).map((path) => ({ path, home })),
  );
  const paths = new Set(all.map(({ path }) => path));
  const reasons = new Map(
    all
      .map((file) => [file.path, findReason(site, file, paths)] as const)
      .filter(([, reason]) => reason),
  );
  const candidates = all.filter(({ path }) => POST_FILE.test(path) && !reasons.has(path));
  if (candidates.length === 0)
    throw new UserError(
      `${named}: found no posts. Expected a blog's folder of Markdown files, or a site with one, such as _posts, content/posts or blog.`,
    );
  const bytes = candidates.reduce(
    (sum, { path }) => sum + Math.min(site.folder.find(path)?.size ?? 0, 1e6),
    0,
  );
  if (candidates.length > MAX_POSTS || bytes > MAX_TOTAL_BYTES)
    throw new UserError(
      `${named}: expected at most 5,000 posts and 50 MB of text, found ${candidates.length} and ${Math.ceil(bytes / 1e6)} MB. Import one folder of it at a time.`,
    );
  return {
    site,
    homes: homes.filter((home) => all.some((file) => file.home === home)),
    files: [...paths],
    candidates,
    reasons,
    findings,
  };
}

/** Why a file is neither a post nor something that a post could show, or "". */
function findReason(
  { folder, generator }: OldSite,
  { path, home }: PostFile,
  all: ReadonlySet<string>,
): string {
  const [parent, name] = [posix.dirname(path), posix.basename(path)];
  if (!folder.find(path))
    return lstatSync(join(folder.root, path), { throwIfNoEntry: false })?.isSymbolicLink()
      ? "it is a link to a folder, or out of the site"
      : "it is a hidden or installed folder, or no regular file";
  if (/^[.#]|~$/.test(name)) return "it is a hidden file, or an editor's copy";
  if (/\.(a(scii)?doc|textile|rst|org|ipynb|rmd|astro|[jt]sx)$/i.test(name))
    return "it is not Markdown or HTML";
  if (!POST_FILE.test(name)) return "";
  const isIndex = name.startsWith("index.");
  if (
    name.startsWith("_index.") ||
    (isIndex && parent === (home || ".") && all.size > 1 && generator)
  )
    return "it is the page of a list";
  const isPartial =
    generator === "Docusaurus"
      ? `/${posix.relative(`/${home}`, `/${path}`)}`.includes("/_")
      : name.startsWith("_");
  const isResource =
    generator === "Hugo" && !isIndex && parent !== home && all.has(`${parent}/index.md`);
  return isPartial || isResource ? "it is a part of another page" : "";
}

export function readPosts(
  blog: OldBlog,
  options: { author?: string | undefined; permalink?: string | undefined },
  brand: string,
): Post[] {
  const { site, homes, findings, reasons } = blog;
  const reader: Reader = {
    site,
    findAuthor: readAuthors(site, homes, findings),
    author: options.author || findSiteAuthor(site) || brand,
    permalink: options.permalink,
  };
  return blog.candidates.flatMap((file) =>
    attempt(file.path, reasons, () => readPost(file, reader)),
  );
}

/** Gives nothing, and keeps the reason, when one post cannot be converted. */
export function attempt<Result>(
  path: string,
  reasons: OldBlog["reasons"],
  work: () => Result,
): Result[] {
  try {
    return [work()];
  } catch (error) {
    // The parsers throw a RangeError for nesting that exhausts the stack.
    if (!(error instanceof Skip || error instanceof TooDeep || error instanceof RangeError))
      throw error;
    reasons.set(path, error instanceof Skip ? error.message : "it is nested too deeply");
    return [];
  }
}
