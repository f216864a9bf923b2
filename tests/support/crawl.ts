const ADDRESSES =
  /<(?:a|link) [^>]*?href="([^"]+)"|\s(?:src|data-src)="([^"]+)"|property="og:image" content="([^"]+)"/g;

/** Every address of the site that the home page or the sitemap leads to, with what it answered. */
export async function crawl(origin) {
  const sitemap = await (await fetch(`${origin}/sitemap.xml`)).text();
  const listed = Array.from(
    sitemap.matchAll(/<loc>([^<]+)</g),
    ([, address]) => new URL(address).pathname,
  );
  const found = new Map(
    ["/", ...listed].map((path) => [
      path,
      { from: "/sitemap.xml", isListed: listed.includes(path) },
    ]),
  );

  // A map's iterator also reaches the entries that are added on the way.
  for (const [address, entry] of found) {
    const response = await fetch(origin + address, { redirect: "manual" });
    const body = await response.text();
    entry.status = response.status;
    if (!response.headers.get("Content-Type")?.startsWith("text/html")) continue;
    entry.html = body;
    entry.links = Array.from(
      body.matchAll(ADDRESSES),
      (match) => new URL(match.slice(1).join("").replaceAll("&amp;", "&"), origin + address),
    ).filter((url) => url.origin === origin);
    for (const { pathname, search } of entry.links) {
      if (!found.has(pathname + search)) found.set(pathname + search, { from: address });
    }
  }
  return found;
}
