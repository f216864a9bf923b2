import { beforeAll, expect, inject, test } from "vitest";
import { crawl } from "../support/crawl.ts";
import { localSiteForFile } from "./support/site.ts";

const site = localSiteForFile();
let found;
let pages;

beforeAll(async () => {
  found = await crawl(site.server.origin);
  pages = [...found].filter(([address, { html }]) => html && !address.includes("?"));
});

test("every link, picture and file answers", () => {
  const isHandOver = (address, status) =>
    address.includes("/redirect?destination=") && status === 302;
  const broken = [...found].filter(
    ([address, { status }]) => status !== 200 && !isHandOver(address, status),
  );
  expect(broken.map(([address, { from, status }]) => `${address} on ${from}: ${status}`)).toEqual(
    [],
  );
  expect([...found.keys()]).toContain("/media/social/index.png");
});

test("every link to a fragment finds it", () => {
  const fragments = pages.flatMap(([address, { links }]) =>
    links.filter(({ hash }) => hash).map((url) => ({ address, url })),
  );
  const lost = fragments.filter(
    ({ url }) =>
      !found
        .get(url.pathname + url.search)
        .html?.includes(` id="${decodeURIComponent(url.hash.slice(1))}"`),
  );
  expect(lost.map(({ address, url }) => `${url.href} on ${address}`)).toEqual([]);
  // Each page has at least its link to the main text.
  expect(fragments.length).toBeGreaterThanOrEqual(pages.length);
});

test("each page is its own canonical address, and is in the sitemap unless it is unindexed", () => {
  const indexed = pages.filter(([, { html }]) => !html.includes('name="robots" content="noindex"'));
  const canonical = (html) => new URL(/rel="canonical" href="([^"]+)"/.exec(html)[1]).pathname;
  const listed = pages.filter(([, { isListed }]) => isListed);
  expect(listed.map(([, { html }]) => canonical(html))).toEqual(listed.map(([address]) => address));
  expect(new Set(indexed.map(([, { html }]) => canonical(html)))).toEqual(
    new Set(listed.map(([address]) => address)),
  );
});

test("no page loads a script or a stylesheet beyond those that the size budget counts", () => {
  const { scripts, stylesheet } = inject("build");
  const loaded = pages.flatMap(([, { html }]) =>
    Array.from(html.matchAll(/<(?:script|link)\b[^>]*?"([^"]+\.(?:js|css))"/g), ([, path]) => path),
  );
  expect(new Set(loaded)).toEqual(new Set([...scripts, stylesheet]));
});

test("every page has one main heading, and no placeholder or raw key", () => {
  const readText = (html) => html.replace(/<script.*?<\/script>|<code.*?<\/code>|<[^>]+>/gs, " ");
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
