import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import {
  answerFirst,
  readAddress,
  arrivedAt,
  pageDataPattern,
  followLink,
  open,
  settled,
  traverse,
} from "../support/navigation.ts";

const site = siteForFile();
const PLANS = "Pick a shelf";

/** Answers with the real page data, changed. */
const changed = (change) => async (route) =>
  route.fulfill({ json: change(await (await route.fetch()).json()) });

async function expectOneLoadOfPlans(page, traffic) {
  await page.getByRole("heading", { name: PLANS }).waitFor();
  await page.waitForLoadState();
  await settled(page);
  expect([readAddress(page), traffic.loads]).toEqual(["/prices", ["/prices"]]);
}

test.for([
  ["answers 500", 1, (route) => route.fulfill({ status: 500 })],
  ["is HTML", 4, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" })],
  ["has no path", 4, changed((data) => ({ ...data, path: undefined }))],
  ["cannot be reached", 4, (route) => route.abort()],
  ["is of a newer build", 1, changed((data) => ({ ...data, webpackCompilationHash: "newer" }))],
  ["names a header that is gone", 1, changed((data) => ({ ...data, staticQueryHashes: ["x"] }))],
  ["is missing, though the page exists", 1, (route) => route.fulfill({ status: 404 })],
])(
  "page data that %s is asked for %i times, then the page loads once",
  async ([, tries, answer]) => {
    const { page } = await site.visitor();
    const traffic = await open(page, "/offline");
    await page.route(pageDataPattern("/prices"), answer);
    await followLink(page, "/prices");
    await expectOneLoadOfPlans(page, traffic);
    expect(traffic.data).toEqual(Array(tries).fill("/prices"));
  },
);

test("page data that comes at the third retry is swapped in", async () => {
  const { page } = await site.visitor();
  const traffic = await open(page, "/offline");
  await answerFirst(page, pageDataPattern("/prices"), 3, (route) => route.abort());
  await followLink(page, "/prices");
  await arrivedAt(page, "/prices");
  expect([traffic.data.length, traffic.loads]).toEqual([4, []]);
});

test("an unknown address shows the 404 page under that address, once HEAD agrees", async () => {
  const { page } = await site.visitor();
  const traffic = await open(page, "/offline");
  const asking = page.waitForRequest((request) => request.method() === "HEAD");
  await followLink(page, "/no-such-page");
  await arrivedAt(page, "/no-such-page");
  expect((await asking).url()).toBe(page.url());
  expect(await page.title()).toMatch(/^Nothing here/);
  expect(traffic).toMatchObject({ data: ["/no-such-page", "/404"], loads: [] });
});

test("when Back fails, the page loads in full and Forward still works", async () => {
  const { page } = await site.visitor();
  const traffic = await open(page, "/prices");
  await followLink(page, "/offline");
  await arrivedAt(page, "/offline");
  await page.route(pageDataPattern("/prices"), (route) => route.fulfill({ status: 503 }));
  await traverse(page, -1);
  await expectOneLoadOfPlans(page, traffic);
  await traverse(page, 1);
  await page.getByRole("heading", { name: "No connection" }).waitFor();
  expect(readAddress(page)).toBe("/offline");
});

test("after a deploy removed a chunk, the page stays and the next click loads in full", async () => {
  const { page } = await site.visitor();
  const traffic = await open(page, "/offline");
  await page.route("**/assets/form-*.js", (route) => route.fulfill({ status: 404 }));
  const warned = page.waitForEvent("console", (message) => message.type() === "warning");
  await followLink(page, "/write");
  await warned;
  expect(await page.locator("[data-form]").isVisible()).toBe(true);
  await followLink(page, "/prices");
  await expectOneLoadOfPlans(page, traffic);
  expect(traffic.data).toEqual(["/write"]);
});

test.for([
  ["names a newer build", { webpackCompilationHash: "newer" }, 1, ["/prices"]],
  ["names no build", {}, 4, []],
])("a tab that is looked at again finds app data that %s", async ([, json, tries, loads]) => {
  const { page } = await site.visitor();
  const traffic = await open(page, "/offline");
  let asked = 0;
  await page.route("**/app-data.json", (route) => route.fulfill({ json }).then(() => asked++));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => asked).toBe(tries);
  await settled(page);
  await followLink(page, "/prices");
  await page.getByRole("heading", { name: PLANS }).waitFor();
  expect([asked, traffic.loads]).toEqual([tries, loads]);
});

test("a header that changed under an open tab comes with the next page", async () => {
  const { page } = await site.visitor();
  const traffic = await open(page, "/offline");
  await page.route(
    pageDataPattern("/prices"),
    changed((data) => ({ ...data, staticQueryHashes: ["newer"] })),
  );
  await page.route("**/page-data/sq/d/newer.json", (route) =>
    route.fulfill({ json: { data: { header: "New header", footer: "New footer" } } }),
  );
  await followLink(page, "/prices");
  await arrivedAt(page, "/prices");
  expect(await page.locator(".header, #footer-links").allTextContents()).toEqual([
    "New header",
    "New footer",
  ]);
  expect(traffic.loads).toEqual([]);
});
