import { articlePath, isPublished, listPaths } from "#domain/blog/listing.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import { decideRoute } from "#domain/routing/decide.ts";
import { isoDay } from "#domain/time.ts";
import type { Exchange } from "../exchange.ts";
import { CACHE, file } from "../http/responses.ts";
import { versionsOf } from "../pages/versions.ts";
import { originOf } from "../store/site.ts";

export async function serveSitemap(exchange: Exchange): Promise<Response> {
  return exchange.reader.serve(exchange, async (site) => {
    const { release, routing } = site;
    const { blogIndex } = await exchange.reader.content.load(exchange, {
      blogIndex: release.blogIndex,
    });
    const articles = blogIndex.filter((article) =>
      isPublished(article, { now: exchange.now, seesDrafts: false }),
    );
    const origin = originOf(site, exchange.url);

    const entries = (path: string, translations: string[], extra = ""): string[] => {
      const versions = versionsOf(site, origin, path, translations).filter(
        ({ address }) => decideRoute(new URL(address), undefined, routing).kind === "page",
      );
      const alternates = versions.map(
        ({ code, address }) =>
          `<xhtml:link rel="alternate" hreflang="${code}" href="${escapeMarkup(address)}"/>`,
      );
      return versions.map(
        ({ address }) =>
          `<url><loc>${escapeMarkup(address)}</loc>${extra}${versions.length > 1 ? alternates.join("") : ""}</url>`,
      );
    };
    const urls = [
      ...Object.entries(release.pages).flatMap(([path, { visibility, keys }]) =>
        visibility === "public" ? entries(path, Object.keys(keys)) : [],
      ),
      ...listPaths(articles, release.categories).flatMap((path) =>
        entries(path, [SOURCE_LANGUAGE]),
      ),
      ...articles.flatMap(({ slug, date }) =>
        entries(articlePath(slug), [SOURCE_LANGUAGE], `<lastmod>${isoDay(date)}</lastmod>`),
      ),
    ];
    const xml = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${urls.join("\n")}
</urlset>
`;
    return file(xml, "application/xml", CACHE.revalidated);
  });
}
