import { describe, expect, test } from "vitest";
import { DAY } from "#domain/time.ts";
import { readCookies, NOW, ORIGIN, seed, startSite, readPageState } from "./support/site.ts";

const VIEW = { name: "page_view", page: "/prices" };
const [HOME] = seed("experiments").experiments;
const RUNNING = { experiments: [{ ...HOME, active: true }] };

const send = (site, events, { headers, ...options } = {}) =>
  site.fetch("/api/v1/events", {
    method: "POST",
    body: typeof events === "string" ? events : JSON.stringify({ events }),
    headers: { Origin: ORIGIN, ...headers },
    ...options,
  });
const counts = ({ db }) => db.prepare("SELECT * FROM event_counts ORDER BY day, event, page").raw();

describe("daily counts", () => {
  test("add up by day, event, page, target, campaign and arm", async () => {
    const campaigns = [{ id: "flash", startTimestamp: 0, endTimestamp: NOW + DAY }];
    const site = await startSite({ config: { campaigns: { campaigns }, experiments: RUNNING } });
    const order = { target: "checkout", campaign: "flash", arm: "home.alternate" };
    expect((await send(site, [VIEW, VIEW, { ...VIEW, name: "click", ...order }])).status).toBe(204);
    await send(site, [VIEW]);
    site.now += DAY;
    await send(site, [VIEW]);
    expect(await counts(site)).toEqual([
      ["2026-06-15", "click", "/prices", "checkout", "flash", "home.alternate", 1],
      ["2026-06-15", "page_view", "/prices", "", "", "", 3],
      ["2026-06-16", "page_view", "/prices", "", "", "", 1],
    ]);
  });

  test("keep no text that the sender made up, and a long one costs no other event", async () => {
    const site = await startSite();
    const own = { target: "a@example.com", campaign: "mine", arm: "mine", visitor: "42" };
    const pages = [`/${"a".repeat(600)}`, "constructor", "/blog/constructor", "/blog/987654"];
    await send(site, [VIEW, ...pages.map((page) => ({ ...VIEW, ...own, page }))]);
    expect(await counts(site)).toEqual([
      ["2026-06-15", "page_view", "/404", "", "", "", 4],
      ["2026-06-15", "page_view", "/prices", "", "", "", 1],
    ]);
  });

  test.each([
    ["before a choice", 204, [VIEW], { country: "DE" }],
    ["after a refusal", 204, [VIEW], { cookie: "consent=accepted,ES_FU_AD" }],
    ["from another origin", 403, [VIEW], { headers: { Origin: "https://example.org" } }],
    ["with an unknown name", 422, [{ ...VIEW, name: "hover" }], {}],
    ["with no event", 422, [], {}],
    ["with 21 events", 422, Array(21).fill(VIEW), {}],
    ["that is no JSON", 422, "{", {}],
    ["over 16 kB", 413, " ".repeat(17_000), {}],
  ])("take nothing from a batch %s", async (_name, status, events, options) => {
    const site = await startSite();
    expect((await send(site, events, options)).status).toBe(status);
    expect(await counts(site)).toEqual([]);
  });

  test("take nothing when switched off", async () => {
    const site = await startSite({ config: { integrations: { counts: { enabled: false } } } });
    await send(site, [VIEW]);
    expect([await counts(site), readPageState(await site.html("/")).counts]).toEqual([[], false]);
  });

  test("answer 429 to a sender over the rate limit", async () => {
    const limit = async ({ key }) => ({ success: !key.includes("busy") });
    const site = await startSite({ variables: { EVENT_LIMIT: { limit } } });
    const refused = await send(site, [VIEW], { headers: { "CF-Connecting-IP": "busy" } });
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "60"]);
    expect((await send(site, [VIEW])).status).toBe(204);
  });

  test("stop at the day's write budget, and start again the next day", async () => {
    const site = await startSite({ config: { integrations: { counts: { dailyWriteBudget: 4 } } } });
    for (const days of [0, 0, 0, 0, 1]) {
      site.now = NOW + days * DAY;
      expect((await send(site, [VIEW])).status).toBe(204);
    }
    expect((await counts(site)).map((row) => row.at(-1))).toEqual([2, 1]);
  });
});

describe("an experiment", () => {
  const heading = (html) => /<h1.*?<\/h1>/s.exec(html)[0];
  const canonical = (html) => /rel="canonical" href="([^"]+)"/.exec(html)[1];

  test("renders the arm that it stores, under the tested page's address", async () => {
    const arms = HOME.arms.map((arm) => ({ ...arm, weight: arm.page ? 1 : 0 }));
    const experiments = [{ ...HOME, active: true, arms }];
    const site = await startSite({ config: { experiments: { experiments } } });
    const response = await site.fetch("/");
    const html = await response.text();
    expect(readCookies(response).experiment).toBe("home.alternate");
    expect(heading(html)).toBe(heading(await site.html("/home-b")));
    expect(canonical(html)).toBe(canonical(await site.html("/", { country: "DE" })));
  });

  test("keeps each visitor on their arm", async () => {
    const site = await startSite({ config: { experiments: RUNNING } });
    const seen = new Set();
    for (const arm of Array(6).fill(["home.control", "home.alternate"]).flat()) {
      const response = await site.fetch("/", { cookie: `experiment=${arm}` });
      const html = await response.text();
      expect([readPageState(html).arm, readCookies(response).experiment]).toEqual([arm, undefined]);
      seen.add(heading(html));
    }
    expect(seen.size).toBe(2);
  });

  test.each([
    ["has not answered", RUNNING, { country: "DE" }],
    ["refused analytics", RUNNING, { cookie: "consent=accepted,ES_FU; experiment=home.alternate" }],
    ["is a crawler", RUNNING, { headers: { "User-Agent": "Googlebot/2.1" } }],
    ["comes after it has ended", {}, { cookie: "experiment=home.alternate" }],
  ])("leaves out a visitor who %s", async (_name, experiments, options) => {
    const response = await (await startSite({ config: { experiments } })).fetch("/", options);
    expect(readCookies(response).experiment).toBe(options.cookie && "");
    expect(readPageState(await response.text()).arm).toBeUndefined();
  });
});
