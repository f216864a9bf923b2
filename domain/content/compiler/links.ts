import { articlePath, BLOG_PATH, FEED_PATH, listPaths, SEARCH_PATH } from "../../blog/listing.ts";
import type { Path, Problem } from "../../problems.ts";
import { safeDecode } from "../../routing/path.ts";
import { slugify } from "../../text/slug.ts";
import { SOURCE_LANGUAGE } from "../release.ts";
import { problem } from "./documents.ts";
import type { Site } from "./site.ts";
import { listStrings } from "./strings.ts";

/** By path, all that a link can lead to, with its fragments and the time when it goes public. */
export type LinkTargets = ReadonlyMap<string, { fragments: readonly string[]; from: number }>;

const WORKER_PATHS = [
  SEARCH_PATH,
  FEED_PATH,
  "/sitemap.xml",
  "/.well-known/security.txt",
  "/.well-known/gpc.json",
  BLOG_PATH,
];

export function listLinkTargets(site: Site, media: Iterable<string>): LinkTargets {
  const articles = site.articles.map(({ article }) => article);
  const published = articles.filter(({ draft }) => !draft);
  const plain = [...WORKER_PATHS, ...listPaths(published, site.categories), ...media];
  const targets = new Map(plain.map((path) => [path, { fragments: Array<string>(), from: 0 }]));
  for (const { page } of site.pages.filter((file) => file.page.language === SOURCE_LANGUAGE)) {
    const fragments = page.sections.flatMap((section) => [
      ...(section.id ? [section.id] : []),
      ...(section.type === "legal" ? section.clauses.map(({ title }) => slugify(title)) : []),
    ]);
    targets.set(page.path, { fragments, from: 0 });
  }
  for (const { slug, html, draft, date } of articles) {
    const fragments = html.match(/(?<=<h\d id=")[^"]+/g) ?? [];
    targets.set(articlePath(slug), { fragments, from: draft ? Infinity : date });
  }
  return targets;
}

/** Reports each internal link of a compiled document, shown at `ownPath`, that would lead nowhere. */
export function checkLinks(
  content: unknown,
  ownPath: string,
  targets: LinkTargets,
  now: number,
): Problem[] {
  const shownFrom = Math.max(now, targets.get(ownPath)?.from ?? 0);
  const findMistake = (href: string): string | undefined => {
    if (!/^[/#]/.test(href)) return undefined;
    const url = new URL(href, new URL(ownPath, "https://site.invalid"));
    const target = targets.get(safeDecode(url.pathname).replace(/(?<=.)\/$/, ""));
    const fragment = safeDecode(url.hash.slice(1));
    if (!target) return `expected a link to a page or file that exists, found "${href}"`;
    if (target.from > shownFrom) return `"${href}" is not public yet when this link is`;
    if (!fragment || target.fragments.includes(fragment)) return undefined;
    return `expected one of the page's ids (${target.fragments.join(", ") || "it has none"}) in "${href}"`;
  };
  return listStrings(content).flatMap(([text, path]) =>
    findLinks(text, path).flatMap((href) => {
      const message = findMistake(href);
      // The author wrote Markdown, and knows no field named `html`.
      const field = path.filter((key) => key !== "html");
      return message ? problem("broken_link", message, field.length > 0 ? field : ["body"]) : [];
    }),
  );
}

function findLinks(text: string, path: Path): string[] {
  const key = path.at(-1);
  if (key === "html") return text.match(/(?<=<(?:a href|img src)=")[^"]*/g) ?? [];
  const isLink = key === "href" || key === "signIn" || key === "getStarted" || path[0] === "links";
  return isLink ? [text] : [];
}
