import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSmallSite } from "./support/content-folder.ts";
import {
  captureLogs,
  createKv,
  createMemoryStore,
  publish,
  startIsolate,
} from "./support/published-site.ts";

const withSections = (sections) => `{ title: A, description: B, sections: [${sections}] }`;
const sale = { id: "any", startTimestamp: 0, endTimestamp: 4e12, coupon: "HALF", discount: 50 };

/** A site with no catalogue, no buttons in its header and none of the default links' pages. */
async function start(config) {
  const root = createSmallSite({
    "content/navigation.yaml": "{ header: [], footer: [], legal: [], categories: [guides] }",
    "content/pages/index.yaml": withSections(
      "{ type: form, form: contact, title: A }, { type: plans, audience: business, title: B }, { type: cookie-table, title: C }",
    ),
    "content/pages/404.yaml": withSections("{ type: not-found }"),
  });
  rmSync(join(root, "content/catalogue.yaml"));
  const store = createMemoryStore();
  await publish(root, store);
  for (const [name, fields] of Object.entries(config))
    store.values.set(`config:${name}`, JSON.stringify({ version: 1, ...fields }));
  // This isolate has no counters, which a missing page would log.
  captureLogs();
  const get = startIsolate(createKv(store));
  return async (path) => (await get(path)).text;
}

const listLinks = (html) => [...new Set(html.match(/(?<=<a [^>]*?href=")(\/|mailto:)[^"?]*/g))];

test("the interface links to no page that the site lacks, and lists no cookie of an app", async () => {
  const get = await start({ site: {}, campaigns: { campaigns: [sale] } });
  const home = await get("/");
  expect(home).toContain('data-campaign="any"');
  expect(listLinks(home).filter((href) => !href.includes("cookies"))).toEqual([
    "/",
    "mailto:quotes@mossbin.example",
  ]);
  expect(home).toContain("country_code");
  expect(home).not.toContain("app_downloaded");
  expect(listLinks(await get("/missing")).filter((href) => !href.includes("cookies"))).toEqual([
    "/",
  ]);
});

test("a default link that a redirect answers stays", async () => {
  const redirects = [{ from: "/download", to: "https://apps.example/" }];
  const get = await start({ redirects: { redirects } });
  expect(listLinks(await get("/missing"))).toContain("/download");
  expect(await get("/")).toContain("app_downloaded");
});
