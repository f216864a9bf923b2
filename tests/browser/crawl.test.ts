import { beforeAll, expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import { crawl } from "../support/crawl.ts";

const site = siteForFile();
let found;
let listed;
let pages;

beforeAll(async () => {
  ({ found, listed } = await crawl(site.server.origin));
  pages = [...found].filter(([address, { html }]) => html && !address.includes("?"));
});

test("every link, picture and file answers", () => {
  const isHandOver = (address, status) =>
    address.startsWith("/redirect?destination=") && status === 302;
  const broken = [...found].filter(
    ([address, { status }]) => status !== 200 && !isHandOver(address, status),
  );
  expect(broken.map(([address, { from, status }]) => `${address} on ${from}: ${status}`)).toEqual(
    [],
  );
  expect(listed.length).toBeGreaterThan(200);
  expect(
    [...found.keys()].filter((address) => address.startsWith("/media/social/")).length,
  ).toBeGreaterThan(170);
});

test("every link to a fragment finds it", () => {
  const fragments = pages.flatMap(([address, { links }]) =>
    links.filter(({ hash }) => hash).map((url) => ({ address, url })),
  );
  const lost = fragments.filter(
    ({ url }) =>
      !found
        .get(url.pathname + url.search)
        .html.includes(` id="${decodeURIComponent(url.hash.slice(1))}"`),
  );
  expect(lost.map(({ address, url }) => `${url.href} on ${address}`)).toEqual([]);
  expect(fragments.length).toBeGreaterThan(500);
});

test.each([
  ["title", /<title[^>]*>([^<]+)</],
  ["description", /name="description" content="([^"]+)"/],
  ["canonical address", /rel="canonical" href="([^"]+)"/],
])("no two pages have the same %s", (_name, pattern) => {
  const groups = Map.groupBy(pages, ([, { html }]) => pattern.exec(html)[1]);
  expect(
    [...groups.values()]
      .filter((group) => group.length > 1)
      .map((group) => group.map(([address]) => address)),
  ).toEqual([]);
});

test("every page has one main heading, and no placeholder or raw key", () => {
  const readText = (html) => html.replace(/<script.*?<\/script>|<pre.*?<\/pre>|<[^>]+>/gs, " ");
  const faulty = pages.filter(
    ([, { html }]) =>
      html.match(/<h1[ >]/g)?.length !== 1 ||
      /\{\{\w|\b(nav|plans|form|blog|download)\.[a-z]+[A-Z]\w*|\[object |\bNaN\b/.test(
        readText(html),
      ),
  );
  expect(faulty.map(([address]) => address)).toEqual([]);
});

test("at 320 px no page scrolls sideways or logs an error", { timeout: 300_000 }, async () => {
  const { page, problems } = await site.visitor({
    country: "DE",
    viewport: { width: 320, height: 640 },
  });
  await page.goto("/");
  const [tooWide, loaded] = [[], new Set()];
  let wasPrivate = false;
  for (const [address, { html }] of pages) {
    // The first page of each template is loaded in full. The others take the quick way, through the router.
    const { template, isPrivate } = JSON.parse(/id="page-state">(.*?)<\/script>/s.exec(html)[1]);
    if (loaded.has(template) && !isPrivate && !wasPrivate && address !== "/redirect")
      await page.evaluate((path) => window.site.navigate(path), address);
    else await page.goto(address);
    loaded.add(template);
    wasPrivate = isPrivate;
    const { path, width } = await page.evaluate(() => ({
      path: location.pathname,
      width: document.documentElement.scrollWidth,
    }));
    expect(path).toBe(address);
    if (width > 320) tooWide.push(`${address}: ${width}`);
  }
  expect(tooWide).toEqual([]);
  expect(problems).toEqual([]);
});
