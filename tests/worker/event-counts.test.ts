import { describe, expect, test } from "vitest";
import { readReport, sendEvents, VIEW } from "./support/counts.ts";
import { readCookies, seed, startSite, readPageState } from "./support/site.ts";

const [HOME] = seed("experiments").experiments;
const RUNNING = { experiments: [{ ...HOME, active: true }] };

describe("daily counts", () => {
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
    expect((await sendEvents(site, events, options)).status).toBe(status);
    expect((await readReport(site)).totals.views).toBe(0);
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
