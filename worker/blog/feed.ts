import { Hono } from "hono";
import { articlePath, BLOG_PATH, FEED_PATH, isPublished } from "#domain/blog/listing.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { escapeMarkup as escape } from "#domain/text/escape.ts";
import { CACHE, textFile } from "../http/responses.ts";
import type { AppEnv } from "../middleware/context.ts";
import { loadContext } from "../render/context.tsx";
import { canonicalOrigin } from "../storage/site.ts";

const FEED_LENGTH = 30;

export const feedRoutes = new Hono<AppEnv>().get(FEED_PATH, ({ var: { store, now, url } }) =>
  store.withRelease(async (site) => {
    const [{ t }, { blogIndex }] = await loadContext(store, site, site.languages.default, {
      blogIndex: site.release.blogIndex,
    });
    const articles = blogIndex
      .filter((article) => isPublished(article, { now, seesDrafts: false }))
      .slice(0, FEED_LENGTH);
    const origin = escape(canonicalOrigin(site, url));
    const updated = new Date(articles[0]?.date ?? site.release.publishedAt).toISOString();

    const entries = articles.map(({ slug, title, description, date, author, category }) => {
      const [address, time] = [origin + articlePath(slug), new Date(date).toISOString()];
      return `<entry>
<id>${address}</id><link href="${address}"/><title>${escape(title)}</title>
<published>${time}</published><updated>${time}</updated><author><name>${escape(author)}</name></author>
<category term="${category}"/><summary>${escape(description)}</summary>
</entry>`;
    });
    const xml = `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${SOURCE_LANGUAGE}">
<id>${origin}${BLOG_PATH}</id><link href="${origin}${BLOG_PATH}"/><link rel="self" href="${origin}${FEED_PATH}"/>
<title>${escape(t("blog.title"))}</title><subtitle>${escape(t("blog.description"))}</subtitle><updated>${updated}</updated>
${entries.join("\n")}
</feed>
`;
    return textFile(xml, "application/atom+xml", CACHE.revalidated);
  }),
);
