import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { findMissing } from "./support/fields.ts";
import { readFixture } from "./support/fixture.ts";
import { siteForFile } from "./support/site.ts";

const site = siteForFile();
const cookies = readFixture("stored/cookies.json");
let browser, page;

/** A visitor who comes back with what the released site left in their browser. */
beforeAll(async () => {
  browser = await launchChromium();
  const stored = Object.entries(readFixture("stored/local-storage.json"));
  const context = await browser.newContext({
    storageState: {
      origins: [
        { origin: site.origin, localStorage: stored.map(([name, value]) => ({ name, value })) },
      ],
    },
  });
  const pairs = [cookies.selection, cookies.fontsCssCache, cookies.currency].join("; ").split("; ");
  await context.addCookies(
    pairs
      .map((pair) => pair.split("="))
      .map(([name, value]) => ({ name, value, url: site.origin })),
  );
  page = await context.newPage();
  await page.goto(site.origin);
  await page.waitForFunction(() => window.site);
});
afterAll(() => browser?.close());

test("window.site keeps every member", async () => {
  const members = await page.evaluate(() => {
    const list = (object, path) =>
      Object.entries(object).flatMap(([name, value]) => [
        `${path}${name}: ${typeof value}`,
        ...(typeof value === "object" ? list(value ?? {}, `${path}${name}.`) : []),
      ]);
    return [`(whole): ${typeof window.site}`, ...list(window.site, "")];
  });
  expect(findMissing(readFixture("offered/window-site.json"), members)).toEqual([]);
});

test("the script reads the released cookies", async () => {
  expect(await page.evaluate(() => window.site.consent.get())).toMatchObject({
    status: "accepted",
    settings: {
      functionality_storage: "granted",
      analytics_storage: "denied",
      ad_storage: "denied",
    },
  });
  expect(await page.evaluate(() => window.site.cookies.get("currency"))).toBe("USD");
});

test("the font stylesheet comes from local storage", async () => {
  const readMark = () =>
    getComputedStyle(document.documentElement).getPropertyValue("--stored-font");
  await expect.poll(() => page.evaluate(readMark)).toBe("yes");
});

test("window.site.navigate swaps in another page of the stored release", async () => {
  await page.evaluate(() => {
    window.isSameDocument = true;
    return window.site.navigate("/plans");
  });
  await expect.poll(() => page.textContent("h1")).toBe("Plans title");
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
});
