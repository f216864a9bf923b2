import { posix } from "node:path";
import { encodePath } from "#domain/routing/path.ts";
import type { Target } from "./body/links.ts";
import { findFragment, type Destination, type Destinations } from "./destinations.ts";
import { findFile } from "./find-file.ts";
import type { Post } from "./post.ts";
import { quote } from "./source/findings.ts";
import type { SiteFile } from "./source/folder.ts";
import type { OldSite } from "./source/site.ts";

export interface Surroundings {
  site: OldSite;
  destinations: Destinations;
  own: Destination;
  /** Puts a file beside the article and gives its address, or says why it cannot be had. */
  copy: (file: SiteFile) => { href: string } | { refusal: string };
}

export const SOURCE_FILE = /\.(md|mdx|markdown)$/i;

/** A relative link is read from the post's folder, and from its address with and without a final slash. */
function listAddresses({ addresses }: Post, path: string, { base }: OldSite): string[] {
  const own = addresses[0]?.value ?? "/";
  if (path.startsWith("/")) return [path, base + path];
  const [below, beside] = [posix.join(own, path), posix.join(posix.dirname(own), path)];
  return own.endsWith(".html") ? [beside] : [below, beside];
}

export function findPost(
  post: Post,
  path: string,
  { site, destinations, own }: Surroundings,
): Destination | undefined {
  if (!path) return own;
  const files = [
    posix.join(posix.dirname(post.path), path),
    path.replace(/^@site/, ""),
    `content/${path}`,
  ];
  const found = [
    ...listAddresses(post, path, site).map((address) => destinations.findByAddress(address)),
    ...files.map((file) => destinations.findByFile(file)),
  ].find(Boolean);
  // Hugo's ref and Jekyll's post_url name a post without its folder.
  return (
    found ??
    (SOURCE_FILE.test(path) && !findFile(site, post, path)
      ? destinations.findByName(path)
      : undefined)
  );
}

export function linkTo(
  target: Destination,
  fragment: string,
  written: string,
  own: Destination,
): Target {
  if (target.from > Math.max(Date.now(), own.from))
    return { finding: ["dead_link", `${quote(written)} is a post that is not public yet`] };
  const path = target === own ? "" : encodePath(target.path);
  const id = fragment && findFragment(target.fragments, fragment);
  if (id) return { href: `${path}#${id}` };
  const shown = quote(written);
  if (!path && (fragment || /^#?$/.test(written)))
    return { finding: ["dead_link", `"${shown}" names no heading of the post`] };
  const href = encodePath(target.path);
  const guess = `${shown} names no heading, and now leads to the top of ${target.path}`;
  return fragment ? { href, finding: ["guess", guess] } : { href };
}

/** A link to something of the old site that is no post. */
export function linkElsewhere(
  post: Post,
  { path, ending, shown }: Record<"path" | "ending" | "shown", string>,
  { site, destinations, own }: Surroundings,
  refusal: string | undefined,
): Target {
  const [address = ""] = listAddresses(post, path, site);
  const [query = "", fragment = ""] = ending.split("#");
  const live = destinations.findLive(
    address.startsWith(`${site.base}/`) ? address.slice(site.base.length) : address,
  );
  if (live) {
    const target = linkTo(live, fragment, shown, own);
    return target.href ? { ...target, href: target.href.replace(/(?=#|$)/, () => query) } : target;
  }
  // A post that moved on the old site is still known by its name, where the link looks like a post's.
  const moved = /\/(\d{4}|blog|posts?)\//.test(address) ? destinations.findByName(path) : undefined;
  if (moved)
    return {
      finding: ["guess", `${shown} is taken to mean ${moved.path}`],
      ...linkTo(moved, fragment, shown, own),
    };
  if (!site.origin || SOURCE_FILE.test(path))
    return { finding: ["dead_link", `${shown} ${refusal ?? "is no post, file or page"}`] };
  const href = site.origin + encodePath(address) + ending;
  return { href, finding: ["old_site_link", href] };
}
