import { stringify } from "yaml";
import { tagSlug, toSlug } from "#domain/blog/slugs.ts";
import { SOURCES } from "#domain/content/compiler/documents.ts";
import { escapePlaceholders } from "#domain/text/placeholders.ts";
import { mendLinks, type Resolve } from "./body/links.ts";
import type { Copies } from "./copies.ts";
import { findBundledCover } from "./find-file.ts";
import type { Post } from "./post.ts";
import { noteIn, type Finding, type Note } from "./source/findings.ts";
import type { OldSite } from "./source/site.ts";

/** A post as it will lie in the checkout. */
export interface Article {
  post: Post;
  file: string;
  text: string;
  copies: Copies["files"];
  findings: Finding[];
  /** The old file's line for a line of `text`. */
  findSourceLine: (line: number) => number;
}

interface Parts {
  site: OldSite;
  slug: string;
  category: string | undefined;
  redirectFrom: string[] | undefined;
  resolve: Resolve;
  copies: Copies;
}

const MAX_NAMES = 50;
const MAX_TAG_LENGTH = 100;

export function buildArticle(
  post: Post,
  { site, slug, category, redirectFrom, resolve, copies }: Parts,
): Article {
  const findings: Finding[] = [];
  const note = noteIn(post.path, findings);
  const { title, description, date, updated, authors, isHidden } = post;
  const cover = findCover(site, post, resolve, note);
  const body = post.body.copy(note);
  mendLinks(body, resolve);
  body.replace(/^\s*\n/g, () => "");

  // An article has one category, so a post's others become tags.
  const named = [...post.categories.slice(category ? 1 : 0), ...post.tags].filter(
    (tag) => toSlug(tag) !== category,
  );
  const tags = [...Map.groupBy(named, tagSlug).values()].flatMap(([tag = ""]) => tag);
  const fields = {
    title,
    description,
    date: date.text,
    updated: updated && updated.time > date.time ? updated.text : undefined,
    category,
    tags: tags.length > 0 ? keepNames("tags", tags, note) : undefined,
    ...(authors.length > 1
      ? { authors: keepNames("authors", authors, note) }
      : { author: authors[0] }),
    cover,
    draft: isHidden || undefined,
    redirectFrom,
  };
  const head = `---\n${stringify(fields, { lineWidth: 0, blockQuote: false })}---\n\n`;
  const headLines = head.split("\n").length;
  return {
    post,
    file: `${SOURCES.articles}/${slug}${copies.files.size > 0 ? "/index" : ""}.md`,
    text: escapePlaceholders(`${head}${body.text.trimEnd()}\n`),
    copies: copies.files,
    findings,
    findSourceLine: (line) => (line < headLines ? 1 : body.findSourceLine(line - headLines)),
  };
}

function keepNames(field: string, names: readonly string[], note: Note): string[] {
  const kept = names.filter(({ length }) => length <= MAX_TAG_LENGTH).slice(0, MAX_NAMES);
  const lost = names.filter((name) => !kept.includes(name));
  if (lost.length > 0)
    note(1, "shortened", `these ${field} are too long or too many: ${lost.join(", ")}`);
  return kept;
}

function findCover(
  site: OldSite,
  post: Post,
  resolve: Resolve,
  note: Note,
): string | { src: string; alt: string } | undefined {
  const { value = findBundledCover(site, post), line = 1, alt = "" } = post.cover ?? {};
  if (!value) return undefined;
  const { href, asLink, finding } = resolve(value, "picture");
  if (finding)
    note(
      line,
      "missing_picture",
      `the cover ${finding[1]}${asLink ? " is on another site" : ""}, so one is drawn`,
    );
  if (!href || asLink) return undefined;
  if (!post.cover)
    note(line, "guess", "the cover is a picture beside the post that is named like one");
  return alt ? { src: href, alt } : href;
}
