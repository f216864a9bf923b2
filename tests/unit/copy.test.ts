import { expect, inject, test } from "vitest";
import { plainText } from "#domain/content/compiler/markdown.ts";

const { release, values } = inject("content");
const stored = new Map(values);
const articles = Object.values(release.articles).map((key) => JSON.parse(stored.get(key)));
const pages = Object.values(release.pages).map(({ keys }) => JSON.parse(stored.get(keys.en)));

const PROSE = new Set(["html", "title", "question", "eyebrow", "label"]);
function extractProse(value, key) {
  if (typeof value === "string") return PROSE.has(key) ? plainText(value) : "";
  const fields = Object.entries(value).filter(([name]) => name !== "chart");
  return fields.map(([name, field]) => extractProse(field, name)).join(" ");
}
const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}’']+/gu) ?? [];
const wordsByPath = new Map([
  ...articles.map(({ slug, html }) => [`/blog/${slug}`, wordsIn(plainText(html))]),
  ...pages.map(({ path, sections }) => [path, wordsIn(extractProse(sections))]),
]);

test("the blog has 109 to 117 articles from 2019 to 2023, each of 450 words or more with a link", () => {
  expect(articles.length).toBeGreaterThanOrEqual(109);
  expect(articles.length).toBeLessThanOrEqual(117);
  for (const { slug, date, html } of articles) {
    expect(wordsByPath.get(`/blog/${slug}`).length, slug).toBeGreaterThanOrEqual(450);
    expect(new Date(date).toISOString(), slug).toMatch(/^20(19|2[0-3])/);
    expect(html, slug).toContain('<a href="/');
  }
  const media = JSON.parse(stored.get(release.mediaIndex));
  expect(new Set(articles.map(({ cover }) => media[cover.slice(1)])).size).toBe(articles.length);
});

test("each feature, industry, storage and business page has 350 words, and its own picture and questions", () => {
  const selling = pages.filter(({ path }) =>
    /^\/features|^\/business$|storage(\/|$)|-cloud$|-for-business$/.test(path),
  );
  const seen = new Set();
  expect(selling.length).toBeGreaterThan(20);
  for (const { path, sections } of selling) {
    const picture = sections.find((section) => section.picture).picture.description;
    const questions = sections.find(({ type }) => type === "faq").items;
    expect(wordsByPath.get(path).length, path).toBeGreaterThanOrEqual(350);
    for (const own of [picture, ...questions.map(({ answer }) => answer.html)]) {
      expect(seen.has(own), `${path}: ${own}`).toBe(false);
      seen.add(own);
    }
  }
});

test("no two articles or pages share more than a tenth of their five-word runs", () => {
  const holders = new Map();
  const shares = new Map();
  const sizes = new Map();
  for (const [path, words] of wordsByPath) {
    const runs = new Set(words.slice(4).map((_, at) => words.slice(at, at + 5).join(" ")));
    sizes.set(path, runs.size);
    for (const run of runs) {
      const others = holders.get(run) ?? [];
      for (const other of others) {
        const pair = `${path} ${other}`;
        shares.set(pair, (shares.get(pair) ?? 0) + 1 / Math.min(runs.size, sizes.get(other)));
      }
      holders.set(run, [...others, path]);
    }
  }
  expect([...shares].filter(([, share]) => share > 0.1)).toEqual([]);
});
