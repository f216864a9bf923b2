import { isPagePath, splitPath } from "#domain/routing/path.ts";
import { findSourceProblem, type RedirectTable } from "#domain/routing/redirect-rules.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import type { Post } from "./post.ts";
import { noteIn, type Finding } from "./source/findings.ts";

export interface Claim {
  /** The post whose addresses these are, which may be a translation. */
  post: Post;
  /** The article's address. */
  to: string;
}

interface Taken {
  isLive: (path: string) => boolean;
  redirects: RedirectTable;
}

/** The old addresses that each article gets, by its address. No two get the same, and none hides a page. */
export function assignOldAddresses(
  claims: readonly Claim[],
  { isLive, redirects }: Taken,
  findings: Finding[],
): Map<string, string[]> {
  const owners = new Map<string, string>();
  const findObstacle = (from: string, unprefixed: string): string | undefined => {
    const owner = owners.get(from) ?? redirects.match(splitPath(from))?.value.to;
    if (owner) return `already leads to ${owner}`;
    if (isLive(from) || isLive(unprefixed) || !isPagePath(from)) return "is in use on this site";
    const isPattern = /\*|\/:|\p{Cc}/u.test(from) || from.length > 2000;
    return isPattern || findSourceProblem(from) ? "is no plain path" : undefined;
  };
  const all = claims.flatMap(({ post, to }) =>
    post.addresses.map((address, at) => ({ ...address, post, to, isAlias: at > 0 })),
  );
  // A post's own address comes before another post's alias.
  for (const { value, line, post, to } of all.toSorted(
    (one, other) => Number(one.isAlias) - Number(other.isAlias),
  )) {
    // The router takes a language's prefix off by itself.
    const from = value.replace(new RegExp(`^/${SOURCE_LANGUAGE}(?=/)`), "");
    const unprefixed = from.replace(/^\/[a-z]{2}(?=\/)/, "");
    if (unprefixed === to || owners.get(from) === to) continue;
    const obstacle = findObstacle(from, unprefixed);
    if (obstacle) noteIn(post.path, findings)(line, "old_address", `${from} ${obstacle}`);
    else owners.set(from, to);
  }
  return Map.groupBy(owners.keys(), (from) => owners.get(from) ?? "");
}
