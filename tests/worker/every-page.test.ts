import { expect, test } from "vitest";
import { DEFAULT_LINKS } from "#domain/released-defaults.ts";
import { release, startSite } from "./support/site.ts";

const UNLISTED = [
  "/back-to-app",
  "/cookie-settings",
  "/home-b",
  "/offline",
  "/opt-out",
  "/redirect",
];
const LISTED = [
  ...Object.keys(release.pages).filter((path) => path !== "/404" && !UNLISTED.includes(path)),
  ...Object.keys(release.articles).map((slug) => `/blog/${slug}`),
  "/blog",
  "/blog/2",
  "/blog/category/guides",
  "/blog/category/guides/2",
  "/blog/category/field-notes",
];

async function readSitemap(site) {
  const xml = await site.html("/sitemap.xml");
  return Array.from(xml.matchAll(/<loc>https:\/\/[^/]+([^<]*)/g), ([, path]) => path);
}

test("the sitemap lists every indexable page, each with a head of its own", async () => {
  const site = await startSite();
  const paths = await readSitemap(site);
  expect(paths.toSorted()).toEqual(LISTED.toSorted());

  const seen = new Set();
  for (const path of paths) {
    const response = await site.fetch(path);
    const html = await response.text();
    expect(response.status, path).toBe(200);
    expect(html).toContain(`rel="canonical" href="https://www.example.com${path}"`);
    expect(html).toMatch(/"og:image" content="https:[^"]+\.png"/);
    expect(html.match(/<h1[ >]/g), path).toHaveLength(1);
    expect(html.match(/content="noindex"|>undefined<|\{\{(?!count)\w+\}\}/), path).toBeNull();
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/s.exec(html)[1])["@graph"]).not.toEqual([]);
    for (const pattern of [/<title[^>]*>([^<]+)/, /name="description" content="([^"]+)/]) {
      const [, text] = pattern.exec(html);
      expect(seen.has(text), text).toBe(false);
      seen.add(text);
    }
  }
  expect(site.logs).toEqual([]);
});

test("hand-off, result and duplicate pages answer, unindexed and out of the sitemap", async () => {
  const site = await startSite();
  const listed = await readSitemap(site);
  for (const path of UNLISTED) {
    const response = await site.fetch(path);
    expect([path, response.status, listed.includes(path)]).toEqual([path, 200, false]);
    expect(await response.text()).toContain('name="robots" content="noindex"');
  }
});

test("a redirected page leaves the sitemap", async () => {
  const redirects = ["/tell-a-friend", "/en/club"].map((from) => ({ from, to: "/prices" }));
  const paths = await readSitemap(await startSite({ config: { redirects: { redirects } } }));
  expect(["/tell-a-friend", "/club", "/prices"].map((path) => paths.includes(path))).toEqual([
    false,
    false,
    true,
  ]);
});

test("a list's first page has one address", async () => {
  const site = await startSite();
  for (const path of ["/blog", "/blog/category/guides"])
    expect((await site.fetch(`${path}/1`)).headers.get("Location")).toBe(path);
});

test("the search finds articles by other forms of a word, and shows the query as text", async () => {
  const site = await startSite();
  expect(await site.html("/blog/search?q=SCANS+negative")).toContain('href="/blog/scan-negatives"');
  expect(await site.html("/blog/search?q=<b>constructor")).not.toContain("<b>constructor");
});

test("the interface links to the addresses that the navigation names, and to no default one", async () => {
  const site = await startSite({ now: Date.parse("2024-04-20") });
  await site.put("campaigns", { businessCampaign: true });
  const linked = new Set();
  for (const path of Object.keys(release.pages)) {
    const html = await site.html(path);
    for (const [, href] of html.matchAll(/<a [^>]*?href="(\/[^"]*)"/g)) linked.add(href);
  }
  const { offer, businessOffer, windows, mac, ios, android, web } = release.links;
  for (const href of [offer, businessOffer, windows, mac, ios, android, web])
    expect(linked).toContain(href);
  expect(Object.values(DEFAULT_LINKS).filter((href) => linked.has(href))).toEqual([]);
});

test("the blog's menu has the navigation's categories, in their order", async () => {
  const html = await (await startSite()).html("/blog/category/field-notes");
  const menu = /<nav[^>]*aria-label="Categories".*?<\/nav>/s.exec(html)[0];
  expect(
    Array.from(menu.matchAll(/category\/([\w-]+)"[^>]*>([^<]+)/g), (match) => match.slice(1)),
  ).toEqual([
    ["guides", "Guides"],
    ["field-notes", "Field notes"],
  ]);
});
