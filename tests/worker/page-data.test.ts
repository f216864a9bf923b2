import { expect, test } from "vitest";
import { readCookies, NOW, seed, startSite, readPageState } from "./support/site.ts";

const dataPath = (path, query = "") => `/page-data${path}/page-data.json${query}`;
const fetchPageData = async (site, path, options) =>
  (await site.fetch(dataPath(path), options)).json();
const sale = { id: "flash", startTimestamp: 0, endTimestamp: NOW + 60_000, countries: ["US"] };

test.for([
  ["/index", "/", "/", "page"],
  ["/prices", "/prices", "/prices", "page"],
  ["/404", "/404", "/*", "not-found"],
])("the data of %s holds what its page does", async ([name, path, matchPath, template]) => {
  const site = await startSite();
  const [data, html] = [await fetchPageData(site, name), await site.html(path)];
  const { build, shared } = readPageState(html);
  expect(data).toMatchObject({
    path,
    matchPath,
    componentChunkName: template,
    staticQueryHashes: [shared],
    webpackCompilationHash: build,
  });
  expect(html).toContain(data.result.markup.main);
  expect(html).toContain(data.result.markup.head);
  const { data: chrome } = await (await site.fetch(`/page-data/sq/d/${shared}.json`)).json();
  expect(html).toContain(`<header class="header">${chrome.header}</header>`);
  expect(await (await site.fetch("/page-data/app-data.json")).json()).toEqual({
    webpackCompilationHash: build,
  });
});

test.for([dataPath("/gone"), dataPath("/admin"), "/page-data/prices", "/page-data/sq/d/old.json"])(
  "%s is not found",
  async (address) => expect((await (await startSite()).fetch(address)).status).toBe(404),
);

test("redirects, the coupon and the stored language apply", async () => {
  const languages = seed("languages").languages.map((one) => ({ ...one, active: true }));
  const site = await startSite({ config: { languages: { languages } } });
  const response = await site.fetch(dataPath("/en/cost", "?coupon=FRIEND&a=1"), {
    cookie: "locale=de",
  });
  expect((await response.json()).result).toEqual({ kind: "redirect", location: "/de/prices?a=1" });
  expect(readCookies(response)).toEqual({ coupon: "FRIEND" });
  expect(response.headers.get("Cache-Control")).toBe("private, no-store");
  expect((await fetchPageData(site, "/back-to-app")).result).toEqual({ kind: "load" });
});

test("sales and the experiment apply", async () => {
  const experiments = seed("experiments").experiments.map((one) => ({
    ...one,
    active: true,
    arms: [
      { id: "control", weight: 0 },
      { id: "alternate", weight: 100, page: "/home-b" },
    ],
  }));
  const config = { campaigns: { campaigns: [sale] }, experiments: { experiments } };
  const site = await startSite({ config });
  const headers = { "User-Agent": "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0" };
  const { result } = await fetchPageData(site, "/index", { headers });
  expect(result.markup.notices).toContain('data-campaign="flash"');
  expect(result.state.arm).toContain("alternate");
  expect(await site.html("/home-b")).toContain(/<h1>.*?<\/h1>/.exec(result.markup.main)[0]);
  expect((await fetchPageData(site, "/index", { country: "CA" })).result.markup.notices).toBe("");
});

test("a prefetch sets no cookie and counts no missing page", async () => {
  const site = await startSite();
  const headers = { Purpose: "prefetch" };
  const response = await site.fetch(dataPath("/prices"), { headers });
  expect([readCookies(response), (await response.json()).result.needsCookies]).toEqual([{}, true]);
  await site.fetch(dataPath("/gone"), { headers });
  await site.flush();
  expect((await site.db.prepare("SELECT * FROM daily_counts").all()).results).toEqual([]);
});

test("when a sale ends, its coupon in the visitor's cookie gives way to the next sale's", async () => {
  const ending = { ...sale, startTimestamp: 1, coupon: "HALF", discount: 50 };
  const next = { ...sale, id: "next", endTimestamp: NOW + 120_000, coupon: "TENTH", discount: 10 };
  const site = await startSite({ config: { campaigns: { campaigns: [ending, next] } } });
  const headers = { "Sale-Ended": String(ending.endTimestamp) };
  const { main } = (await fetchPageData(site, "/prices", { cookie: "coupon=HALF", headers })).result
    .markup;
  expect(main).toContain("coupon=TENTH");
  expect(main).not.toContain("coupon=HALF");
});
