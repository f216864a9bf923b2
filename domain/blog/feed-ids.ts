/** By slug, what stands for the slug in an entry's id, where the two differ. */
export type FeedIds = Record<string, string>;

export interface LiveArticles {
  /** By slug. */
  articles: Record<string, unknown>;
  feedIds?: FeedIds | undefined;
}

/**
 * An entry's id is the address at which the article was first published, or feed readers would
 * show it again after a rename. Only the live release can tell which of its old addresses that was.
 */
export function carryFeedIds(
  live: LiveArticles | undefined,
  articles: readonly { slug: string; oldSlugs: string[] }[],
): FeedIds | undefined {
  // An unpublished article's id stays here, for when it returns.
  const ids = new Map(Object.entries(live?.feedIds ?? {}));
  const known = new Map(Object.keys(live?.articles ?? {}).map((slug) => [slug, slug]));
  for (const [slug, id] of ids) known.set(slug, id);

  const fresh: string[] = [];
  for (const { slug, oldSlugs } of articles) {
    const source = [slug, ...oldSlugs].find((one) => known.has(one));
    if (source === undefined) fresh.push(slug);
    else {
      ids.delete(source);
      ids.set(slug, known.get(source) ?? slug);
    }
  }
  // A new article at an address that another has left must not pass for that one.
  const taken = new Set(ids.values());
  for (const slug of fresh) {
    let id = slug;
    for (let count = 2; taken.has(id); count++) id = `${slug}~${count}`;
    ids.set(slug, id);
  }
  const differing = [...ids].filter(([slug, id]) => slug !== id).toSorted();
  return differing.length > 0 ? Object.fromEntries(differing) : undefined;
}
