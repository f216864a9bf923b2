import { expect, test } from "vitest";
import { search } from "#domain/blog/search.ts";
import { updateSearchIndex } from "#domain/content/compiler/search-index.ts";
import { article, createSmallSite } from "./support/content-folder.ts";
import {
  captureLogs,
  createKv,
  createMemoryStore,
  publish,
  startIsolate,
} from "./support/published-site.ts";

const ARTICLES = [
  ["How to use public Wi-Fi", "Keep a backup before you travel."],
  ["A retention policy", "An organisation encrypts its email. This is how to do it."],
  ["Policies that work", "Ransomware meets encryption.", "how-to"],
];
const FILES = ARTICLES.map(([title, text, category = "guides"], at) => ({
  article: { slug: `article-${at}`, title, description: "", category },
  text,
}));
const SLUGS = FILES.map(({ article: { slug } }) => slug);
const index = updateSearchIndex({}, [], SLUGS, FILES);

test("an index that is updated article by article is the one that is built at once", () => {
  const gone = { article: { ...FILES[0].article, slug: "gone" }, text: "Forgotten words" };
  const stale = { ...FILES[1], text: "Earlier words" };
  const before = ["article-2", "gone", "article-1"];
  const old = updateSearchIndex({}, [], before, [FILES[2], gone, stale]);
  const sort = (one) =>
    Object.entries(one)
      .map(([term, list]) => [term, list.toSorted()])
      .toSorted();
  expect(sort(updateSearchIndex(old, before, SLUGS, FILES.slice(0, 2)))).toEqual(sort(index));
});

test.each([
  [["wifi", "Wi-Fi", "wi fi", "WIFI public"], [0]],
  [["back up", "backups", "how do I travel"], [0]],
  [
    ["policy", "policies"],
    [1, 2],
  ],
  [
    ["encryption", "encrypted", "encry"],
    [1, 2],
  ],
  [["organization", "organisations", "e-mail"], [1]],
  [["ransom"], [2]],
  [
    ["how to", "How-to"],
    [0, 2],
  ],
  [["", "#", "?!", "constructor", "__proto__", "policy travel"], []],
])("each of %j finds the articles %j", (queries, found) => {
  expect(queries.map((query) => search(index, query))).toEqual(queries.map(() => found));
});

test("an index that release 1 published is searched by its own terms", () => {
  const released = { policy: [[0, 1]], key: [[1, 1]], secur: [[2, 1]] };
  expect(["policy", "keys", "secured"].map((query) => search(released, query))).toEqual([
    [0],
    [1],
    [2],
  ]);
});

test("every result is on one of the pages, which keep the query", async () => {
  captureLogs();
  const store = createMemoryStore();
  const files = Array.from({ length: 31 }, (_, at) => [
    `content/blog/salt-${at}.md`,
    article({ title: `Salt & pepper ${at}` }),
  ]);
  await publish(createSmallSite(Object.fromEntries(files)), store);
  const get = startIsolate(createKv(store));
  const listed = ({ text }) => text.match(/(?<=href="\/blog\/)salt-\d+/g);
  const first = await get("/blog/search?q=salt+%26+pepper&page=junk");
  const next = /rel="next" href="([^"]+)"/.exec(first.text)[1].replaceAll("&amp;", "&");
  const second = await get(next);
  expect(next).toBe("/blog/search?q=salt+%26+pepper&page=2");
  expect([listed(first).length, new Set([...listed(first), ...listed(second)]).size]).toEqual([
    30, 31,
  ]);
  expect(listed(await get("/blog/search?q=salt+pepper&page=99"))).toEqual(listed(second));
});
