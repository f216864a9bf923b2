import { BLOG_PATH, FEED_PATH, listPaths, SEARCH_PATH } from "../../blog/listing.ts";
import type { Mistake, Path, Problem } from "../../problems.ts";
import { safeDecode } from "../../routing/path.ts";
import { unescapeMarkup } from "../../text/escape.ts";
import { SOURCE_LANGUAGE } from "../../text/localised.ts";
import { mismatch, SOURCES } from "./documents.ts";
import type { Link, Listing, Manifest } from "./manifest.ts";
import { listNotes } from "./rendered-fields.ts";
import { listStrings } from "./strings.ts";

/** By path, all that a link can lead to, with its fragments and the time when it goes public. */
export type LinkTargets = Map<string, { fragments: readonly string[]; from: number }>;

const LINK_FIELDS = ["href", "image", "cover", "signIn", "getStarted"];
const WORKER_PATHS = [
  SEARCH_PATH,
  FEED_PATH,
  "/sitemap.xml",
  "/.well-known/security.txt",
  "/.well-known/gpc.json",
  BLOG_PATH,
];

export function listLinkTargets(manifest: Manifest, media: readonly string[]): LinkTargets {
  const articles = Object.values(manifest.articles);
  const published = articles.map(({ summary }) => summary).filter(({ draft }) => !draft);
  const lists = listPaths(published);
  const targets: LinkTargets = new Map(
    [...WORKER_PATHS, ...lists, ...media].map((path) => [path, { fragments: [], from: 0 }]),
  );
  for (const { path, fragments, language } of Object.values(manifest.pages))
    if (language === SOURCE_LANGUAGE) targets.set(path, { fragments, from: 0 });
  for (const { path, fragments, summary } of articles)
    targets.set(path, { fragments, from: summary.draft ? Infinity : summary.date });
  return targets;
}

/** The internal links and pictures of a compiled document. */
export function listLinks(content: unknown): Link[] {
  const notes = new Map(listNotes(content).map(([one, path]) => [path.join(), one]));
  return listStrings(content).flatMap(([text, path]) => {
    // The author wrote Markdown, and knows no field named `html`.
    const field = path.filter((key) => key !== "html");
    const internal = findLinks(text, path).filter((href) => /^[/#]/.test(href));
    const references = Map.groupBy(notes.get(field.join())?.references ?? [], ({ href }) => href);
    return internal.map((href): Link => {
      const [place, where] = [references.get(href)?.shift(), field.length > 0 ? field : ["body"]];
      return place
        ? [href, where, null, { line: place.line, isOptional: place.isOptional }]
        : [href, where];
    });
  });
}

/** The ids within the Markdown of a compiled document. */
export function listIds(content: unknown): string[] {
  return listStrings(content).flatMap(([text, path]) =>
    path.at(-1) === "html" ? (text.match(/(?<= id=")[^"]+/g) ?? []) : [],
  );
}

/** Every internal link of the site, with the path that it leads to. */
export function listDocumentLinks(
  manifest: Manifest,
): { file: string; field: Path; target: string }[] {
  const menus = { [SOURCES.navigation]: { path: "/", links: manifest.interface?.links ?? [] } };
  const all: Record<string, Pick<Listing, "path" | "links">> = {
    ...menus,
    ...listLibraryLinks(manifest),
    ...manifest.pages,
    ...manifest.articles,
    ...manifest.forms,
  };
  return Object.entries(all).flatMap(([file, { path, links }]) =>
    links.map(([href, field]) => ({ file, field, target: resolveLink(href, path).path })),
  );
}

export function listLibraryLinks({
  libraryLinks = {},
}: Manifest): Record<string, Pick<Listing, "path" | "links">> {
  return Object.fromEntries(
    Object.entries(libraryLinks).map(([file, links]) => [file, { path: "/", links }]),
  );
}

/** Where a link on the page at `ownPath` leads. */
function resolveLink(href: string, ownPath: string): { path: string; fragment: string } {
  // Most links are plain paths, and parsing thousands of addresses would slow each edit.
  if (/^(\/[\w-]+)+$/.test(href)) return { path: href, fragment: "" };
  const url = new URL(href, `https://site.invalid${ownPath}`);
  const path = safeDecode(url.pathname).normalize();
  return { path: path.replace(/(?<=.)\/$/, ""), fragment: safeDecode(url.hash.slice(1)) };
}

/** Reports each link of a document that would lead nowhere: those that must not, or else the optional ones. */
export function checkLinks(
  { path: ownPath, links }: Pick<Listing, "path" | "links">,
  targets: LinkTargets,
  now: number,
  isOptional = false,
): Problem[] {
  const shownFrom = Math.max(now, targets.get(ownPath)?.from ?? 0);
  const findMistake = (address: string, href = address): Mistake | undefined => {
    const { path, fragment } = resolveLink(address, ownPath);
    const target = targets.get(path);
    if (!target) return mismatch("broken_link", "a link to a page or file that exists", href);
    if (target.from > shownFrom)
      return {
        code: "unpublished_link",
        message: `"${href}" is not public yet when this link is`,
        found: href,
      };
    if (!fragment || target.fragments.includes(fragment)) return undefined;
    const expected = target.fragments.join(", ");
    const message = `expected one of the page's ids (${expected || "it has none"}) in "${href}"`;
    return { code: "missing_anchor", message, found: href, expected };
  };
  return links.flatMap(([href, field, written, place]) => {
    if (isOptional !== (place?.isOptional ?? false)) return [];
    const mistake = findMistake(href, written ?? href);
    return mistake ? { path: field, ...mistake, ...(place && { line: place.line }) } : [];
  });
}

function findLinks(text: string, path: Path): string[] {
  const key = path.at(-1);
  if (key === "html")
    return (text.match(/(?<=<(?:a href|(?:img|source|track) src|video poster)=")[^"]*/g) ?? []).map(
      unescapeMarkup,
    );
  const isLink = LINK_FIELDS.includes(String(key)) || path[0] === "links";
  return isLink ? [text] : [];
}
