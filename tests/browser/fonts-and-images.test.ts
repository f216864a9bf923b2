import { beforeAll, describe, expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import { answerFirst, HOUR, stopClock } from "../support/navigation.ts";
import { startStandIn } from "../support/stand-in.ts";

const site = siteForFile();
let cdn;

beforeAll(async () => {
  cdn = await startStandIn(() => ({
    headers: {
      "Content-Type": "text/css",
      "Access-Control-Allow-Origin": "*",
      "Access-Control-Allow-Headers": "*",
    },
    body: "@font-face{font-family:Unused;src:url(face.woff2)} body{--fonts:loaded}",
  }));
  const fonts = { woff2: `${cdn.origin}/woff2.css`, woff: `${cdn.origin}/woff.css` };
  await site.server.configure({ site: { fonts, mediaCdn: { url: `${cdn.origin}/m` } } });
  return cdn.stop;
});

describe("a configured font stylesheet", () => {
  /** Loads a page, and gives the requests that brought its fonts: `cors` is a fetch, `no-cors` a link. */
  async function load(page) {
    cdn.requests.length = 0;
    await page.goto("/offline");
    await expect
      .poll(() => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--fonts")))
      .toBe("loaded");
    // The header that gives a test visitor a country causes a preflight.
    return cdn.requests
      .filter(({ method }) => method === "GET")
      .map(({ url, headers }) => `${headers["sec-fetch-mode"]} ${url.pathname}`);
  }
  const stored = (page) => page.evaluate(() => localStorage.getItem("fontsCssCache"));

  test("is kept while its 7-day marker lasts and consent allows", async () => {
    const { page, context } = await site.visitor();
    expect(await load(page)).toEqual(["cors /woff2.css"]);
    expect(await stored(page)).toContain(`url("${cdn.origin}/face.woff2")`);
    const { expires } = (await context.cookies()).find(({ name }) => name === "fontsCssCache");
    expect((expires * 1000 - Date.now()) / HOUR).toBeCloseTo(7 * 24, 0);
    expect(await load(page)).toEqual([]);
    await context.clearCookies({ name: "fontsCssCache" });
    expect(await load(page)).toEqual(["cors /woff2.css"]);
    await page.evaluate(() => site.consent.choose("reject"));
    expect(await stored(page)).toBeNull();
  });

  test("is the woff one where woff2 is not supported", async () => {
    const { page } = await site.visitor();
    await page.addInitScript(() => (CSS.supports = (query) => !query.includes("woff2")));
    expect(await load(page)).toEqual(["cors /woff.css"]);
  });

  test("comes by a link when the fetch is not 200, or local storage is unavailable", async () => {
    const { page } = await site.visitor();
    await answerFirst(page, "**/woff2.css", 1, (route) => route.fulfill({ status: 503 }));
    expect(await load(page)).toEqual(["no-cors /woff2.css"]);
    expect(await stored(page)).toBeNull();
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    expect(await load(page)).toEqual(["no-cors /woff2.css"]);
  });

  test("comes by a link with scripts off", async () => {
    const { page } = await site.visitor({ javaScriptEnabled: false });
    expect(await load(page)).toEqual(["no-cors /woff2.css"]);
  });
});

describe("a raster picture on the media CDN", () => {
  async function visitPressArea(options) {
    const { page } = await site.visitor(options);
    await page.route(`${cdn.origin}/m/**`, async (route) => {
      const url = route.request().url().replace(`${cdn.origin}/m`, `${site.server.origin}/media`);
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    await stopClock(page);
    await page.goto("/newsroom");
    return page;
  }
  const shown = (image) => image.evaluate((img) => img.naturalWidth > 0 && img.currentSrc);

  test("is a blurred thumbnail until it is within 30% of the screen, then fits its place", async () => {
    const page = await visitPressArea();
    const picture = page.locator("[data-lazy]").last();
    const [image, source] = [picture.locator("img"), picture.locator("source").first()];
    const stopShort = (gap) =>
      picture.evaluate(
        (element, by) => scrollBy(0, element.getBoundingClientRect().top - innerHeight * (1 + by)),
        gap,
      );
    await stopShort(0.4);
    const { height } = await image.boundingBox();
    await expect.poll(() => shown(image)).toMatch(/\/m\/1\.2152\.0\/.+_thumb_blur\.webp$/);
    await stopShort(0.2);
    await expect.poll(() => shown(image)).toMatch(/\/m\/1\.2152\.0\/.+-480\.avif$/);
    expect((await image.boundingBox()).height).toBeCloseTo(height, -0.5);

    const sizes = await source.getAttribute("sizes");
    await page.evaluate(() => addEventListener("resize", () => (window.isResized = true)));
    await page.setViewportSize({ width: 700, height: 800 });
    await expect.poll(() => page.evaluate(() => window.isResized)).toBe(true);
    await page.clock.runFor(98);
    expect(await source.getAttribute("sizes")).toBe(sizes);
    await page.clock.runFor(1);
    expect(await source.getAttribute("sizes")).not.toBe(sizes);
    expect(await page.locator("[data-lazy] [data-src$='.svg']").count()).toBe(0);
  });

  test("is the original with scripts off", async () => {
    const page = await visitPressArea({ javaScriptEnabled: false });
    const image = page.locator("noscript img").last();
    await image.evaluate((img) => img.scrollIntoView());
    await expect.poll(() => shown(image)).toMatch(/\/m\/1\.2152\.0\/.+\.png$/);
    expect(await page.locator("[data-lazy]:visible").count()).toBe(0);
  });
});
