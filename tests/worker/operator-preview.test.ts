import { expect, test } from "vitest";
import { DAY, HOUR } from "#domain/time.ts";
import { filled } from "../support/forms.ts";
import { connectOperator } from "./support/operator.ts";
import { browse } from "./support/shopper.ts";
import { readCookies, NOW, ORIGIN, release, startSite, readPageState } from "./support/site.ts";

const START = NOW + 30 * DAY;
const SALE = { id: "autumn", startTimestamp: START, endTimestamp: START + DAY, countries: ["DE"] };

async function start(options) {
  const site = await startSite({ config: { campaigns: { campaigns: [SALE] } }, ...options });
  const linkTo = async (preview) => (await connectOperator(site).preview(preview)).url;
  return { site, linkTo };
}

test("a link shows a coming sale as a German visitor will see it, on the following pages too", async () => {
  const { site, linkTo } = await start();
  const url = await linkTo({ path: "/prices", time: START, country: "de", language: "de" });
  const first = await site.fetch(url, { cookie: "consent=accepted,ES_FU_AN; currency=GBP" });
  const html = await first.text();
  expect(url).toMatch(`${ORIGIN}/de/prices?preview=`);
  for (const part of ['<html lang="de"', 'data-campaign="autumn"', 'class="consent-banner"', "€"])
    expect(html).toContain(part);
  expect(Object.keys(readCookies(first))).toEqual(["preview"]);

  const cookie = `preview=${readCookies(first).preview}`;
  expect(await site.html("/de/tour", { cookie })).toContain('data-campaign="autumn"');
  expect((await site.fetch("/de/prices")).headers.get("Location")).toBe("/prices");
  expect(await site.html("/prices", { country: "DE" })).not.toContain("data-campaign");
  expect(await site.html(await linkTo({ time: START, country: "FR" }))).not.toContain(
    "data-campaign",
  );
  expect(readCookies(await site.fetch("/api/v1/preview?end", { cookie }))).toEqual({ preview: "" });
});

test("picking a language in a preview of another one switches the preview, and keeps the rest", async () => {
  const { site, linkTo } = await start();
  const viewer = browse(site);
  const url = await linkTo({ path: "/prices", time: START, country: "DE", language: "ar" });
  expect(await viewer.open(url)).toContain('<html lang="ar"');
  const picked = await viewer.post("/api/v1/preferences", { language: "en", back: url });
  for (const html of [picked, await viewer.open("/tour")])
    expect(html).toMatch(/<html lang="en".*data-campaign="autumn"/s);
});

test("a link shows an arm of an experiment that has not started", async () => {
  const { site, linkTo } = await start();
  const heading = async (address) => /<h1.*?<\/h1>/s.exec(await site.html(address))[0];
  const live = await heading("/");
  expect(await heading(await linkTo({ arm: "home.alternate" }))).toBe(await heading("/home-b"));
  expect(await heading(await linkTo({ arm: "home.control" }))).toBe(live);
});

test("a link shows a draft, and a scheduled article from its time on", async () => {
  const { site, linkTo } = await start();
  const [draft, scheduled] = Object.keys(release.articles);
  const articles = { ...release.articles, [draft]: "article:draft", [scheduled]: "article:later" };
  for (const [slug, change] of [
    [draft, { draft: true }],
    [scheduled, { date: START }],
  ]) {
    const article = await site.kv.get(release.articles[slug], "json");
    await site.kv.put(articles[slug], JSON.stringify({ ...article, ...change }));
  }
  await site.kv.put("release", JSON.stringify({ ...release, articles }));
  for (const slug of [draft, scheduled]) {
    const path = `/blog/${slug}`;
    expect((await site.fetch(await linkTo({ path, time: START }))).status, slug).toBe(200);
    expect((await site.fetch(path)).status, slug).toBe(404);
  }
});

test("a preview is not indexed, cached, tagged or counted, and sends no form", async () => {
  const { site, linkTo } = await start({ variables: { CONSOLE_HOST: "console.example.com" } });
  await site.put("integrations", { analyticsTag: { id: "G-TEST" } });
  const cookie = `preview=${readCookies(await site.fetch(await linkTo({}))).preview}`;

  const page = await site.fetch("/prices", { cookie });
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "cache-control": "private, no-store",
    "x-robots-tag": "noindex",
    "referrer-policy": "no-referrer",
  });
  const state = readPageState(await page.text());
  expect([state.isPreview, state.counts, state.tags]).toEqual([true, false, undefined]);
  const data = await site.fetch("/page-data/prices/page-data.json", { cookie });
  expect(data.headers.get("Cache-Control")).toBe("private, no-store");

  const body = JSON.stringify({ events: [{ name: "page_view", page: "/" }] });
  await site.fetch("/api/v1/events", { method: "POST", body, cookie });
  await site.fetch("/missing", { cookie });
  await site.post("/api/v1/consent", { choice: "accept" }, { cookie });
  expect((await site.post("/write", filled("contact"), { cookie })).status).toBe(403);
  await site.flush();
  for (const table of ["daily_counts", "consent_records", "submissions"])
    expect(await site.db.prepare(`SELECT * FROM ${table}`).first(), table).toBeNull();
});

test("a link expires by the real clock, and says so rather than show the live site", async () => {
  const { site, linkTo } = await start();
  const url = await linkTo({ time: START, country: "DE", hours: 2 });
  const cookie = `preview=${readCookies(await site.fetch(url)).preview}`;
  expect((await site.fetch(url.slice(0, -5))).status).toBe(403);
  site.now += 2 * HOUR;
  const expired = await site.fetch(url);
  expect(expired.status).toBe(403);
  expect(await expired.text()).toContain("This preview link has expired");
  expect(readPageState(await site.html("/", { cookie })).isPreview).toBe(false);
});

test("in production, a preview cookie that is not signed changes nothing", async () => {
  const { site } = await start();
  const cookie = `preview=${encodeURIComponent(JSON.stringify({ time: START, country: "DE" }))}`;
  expect(await site.html("/?preview=true", { cookie })).not.toContain("data-campaign");
});

test("a link is made for the address as it was pasted, or refused with the reason", async () => {
  const { linkTo } = await start();
  for (const [options, address] of [
    [{ path: "prices?a=1#faq" }, /\.com\/prices\?a=1&preview=[\w.-]+#faq$/],
    [{ path: `${ORIGIN}/de/prices` }, /\.com\/de\/prices\?preview=/],
    [{ path: "/de/prices", language: "pt-br" }, /\.com\/pt-br\/prices\?preview=/],
  ])
    expect(await linkTo(options)).toMatch(address);
  for (const options of [
    { path: "//elsewhere.example/" },
    { language: "xx" },
    { arm: "home.third" },
    { country: "Germany" },
    { hours: 721 },
  ])
    await expect(linkTo(options)).rejects.toMatchObject({ status: 422 });
});
