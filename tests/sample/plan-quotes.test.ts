import { expect, inject, test } from "vitest";
import { readShippedSeed, startSite } from "./support/site.ts";

const { release } = inject("content");
const PRICE = /[$€£]\s?\d|\d\s?[$€£]/;
/** The plans' sizes as shipped, and the free one with its largest bonus. */
const SHIPPED_SIZE =
  /(?<![\d.,])(?:(?:3|13|500)\s(?:GB|gigabytes|غيغابايت|غ\.ب)|(?:2|two)\s(?:TB|terabytes|تيرابايت))/gi;

test("one edit of the prices changes every size that the site quotes, and it quotes no price", async () => {
  const pricing = JSON.parse(readShippedSeed("pricing"));
  pricing.freeStorageGb = 21;
  for (const [at, plan] of pricing.plans.entries()) plan.storageGb = [640, 7000, 9000][at];
  const { languages } = JSON.parse(readShippedSeed("languages"));
  for (const language of languages) language.active = true;
  const get = startSite({
    pricing: JSON.stringify(pricing),
    languages: JSON.stringify({ version: 1, languages }),
  });
  const pages = Object.entries(release.pages).flatMap(([path, { keys }]) =>
    Object.keys(keys).map((code) => (code === "en" ? path : `/${code}${path}`.replace(/\/$/, ""))),
  );
  const texts = new Map();
  for (const path of [...pages, ...Object.keys(release.articles).map((slug) => `/blog/${slug}`)])
    texts.set(path, (await get(path)).text.replaceAll("\u00A0", " "));

  const left = [...texts].flatMap(([path, html]) =>
    (html.match(SHIPPED_SIZE) ?? []).map((size) => `${path} ${size}`),
  );
  // None of these is a plan's size: three friends' bonus, and two worked examples.
  expect(left.toSorted()).toEqual([
    "/blog/double-extortion-ransomware 500 GB",
    "/blog/envelope-encryption-and-key-hierarchies two terabytes",
    "/referral-campaign 3 GB",
  ]);
  const outsideCards = (path) =>
    texts.get(path).replace(/<ul class="plan-list".*?<\/ul><p class="plans-note"/gs, "");
  expect(pages.filter((path) => PRICE.test(outsideCards(path)))).toEqual([]);
  expect(
    [...texts].filter(([, html]) => /[\uE010\uE011]|\{\{plan|"plan\.[^"]+":"–"/.test(html)),
  ).toEqual([]);

  for (const [path, text] of [
    ["/", "Get 21 GB free"],
    ["/de", "21 GB gratis holen"],
    ["/ar/plans", "640 غيغابايت"],
    ["/plans", "Compare the free, 640 GB, 7 TB and business plans"],
    ["/business", "9 TB for each user"],
    ["/referral-campaign", "Grow your free storage from 21 GB to 31 GB"],
    ["/cloud-storage", "160,000"],
    ["/invite", "Now 22 GB"],
    ["/blog/cloud-vaults-and-sync", "The free plan includes 21 GB"],
  ])
    expect(texts.get(path), path).toContain(text);
});
