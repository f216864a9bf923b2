import { expect, test } from "vitest";
import { readCookies, NOW, release, startSite } from "./support/site.ts";

const HOUR = 3_600_000;
const live = { startTimestamp: NOW - HOUR, endTimestamp: NOW + HOUR };
const startWithCampaigns = (campaigns, more) =>
  startSite({ config: { campaigns: { campaigns, ...more } } });
const findBanner = (html) => /class="sale-banner [^>]*data-campaign="([^"]+)"/.exec(html)?.[1];
const listCheckouts = (html) =>
  Array.from(html.matchAll(/href="https:[^"]+\/order\?([^"]+)"/g), ([, query]) =>
    query.replaceAll("&amp;", "&"),
  );

test("the seeded sales start, overlap, hide their countdown and end to the millisecond", async () => {
  const site = await startSite({ now: 0 });
  const moments = [
    ["2022-05-03T07:59:59.999Z", undefined, false],
    ["2022-05-03T08:00Z", "sales-sticky-banner-v1", true],
    ["2022-05-16T08:00Z", "sales-sticky-banner-v2", true],
    ["2022-06-15T11:00Z", "sales-sticky-banner-v3", true],
    ["2022-07-25T10:00Z", "sales-sticky-banner-v3", false],
    ["2022-08-11T11:59:59.999Z", "sales-sticky-banner-v3", false],
    ["2022-08-11T12:00Z", "sales-sticky-banner-v3", true],
    ["2022-08-18T12:00Z", undefined, false],
    ["2022-11-30T23:59:59.999Z", "cyber-month-banner", true],
    ["2022-12-01T00:00Z", undefined, false],
  ];
  const looks = new Set();
  for (const [time, campaign, counts] of moments) {
    site.now = Date.parse(time);
    const html = await site.html("/");
    expect([time, findBanner(html), html.includes("data-countdown=")]).toEqual([
      time,
      campaign,
      counts,
    ]);
    expect(html).toContain("© 2022");
    if (campaign) looks.add(/sale-banner look-(\w+)/.exec(html)[1]);
  }
  expect(looks.size).toBe(4);
});

test("one entry written to KV switches banner, countdown, prices and coupon, and its end takes them back", async () => {
  const site = await startSite();
  expect(await site.html("/special")).toContain("No sale today");

  await site.put("campaigns", {
    campaigns: [{ id: "flash", ...live, coupon: "HALF", discount: 50 }],
  });
  const html = await site.html("/plans");
  expect(findBanner(html)).toBe("flash");
  expect(html).toContain("00:59:29");
  expect(html).toContain("$47.94");
  expect(listCheckouts(html)[1]).toBe("plan=personal-2tb&period=1_year&currency=USD&coupon=HALF");
  expect(await site.html("/special")).not.toContain("No sale today");

  site.now = live.endTimestamp;
  expect(await site.html("/plans")).not.toMatch(/data-campaign|HALF|47\.94/);
});

test("a campaign for one audience and some countries leaves the others to the next campaign", async () => {
  const site = await startWithCampaigns(
    [
      { id: "all", ...live, startTimestamp: NOW - 2 * HOUR },
      { id: "german", ...live, countries: ["de"], audience: "personal" },
      { id: "broken", startTimestamp: "soon" },
    ],
    { businessCampaign: true },
  );
  expect(findBanner(await site.html("/", { country: "DE" }))).toBe("german");
  expect(findBanner(await site.html("/", { country: "FR" }))).toBe("all");
  expect(findBanner(await site.html("/business", { country: "DE" }))).toBe("all");
});

test("business pages carry no banner while the business flag is off", async () => {
  const site = await startWithCampaigns([{ id: "all", ...live }]);
  expect(findBanner(await site.html("/business"))).toBeUndefined();
  expect(findBanner(await site.html("/features"))).toBe("all");
});

test("a promotion has a banner and a countdown, and changes no price", async () => {
  const html = await (await startWithCampaigns([], { promotions: [live] })).html("/plans");
  expect(findBanner(html)).toBe("promotion");
  expect(html).toContain(`data-countdown="${live.endTimestamp}"`);
  expect(html).not.toMatch(/<del>|coupon=/);
});

test("nc mirrors the live campaign's end where it may be set, and never moves the countdown", async () => {
  const site = await startWithCampaigns([{ id: "all", ...live }]);
  const cookie = `nc=${NOW + 9 * HOUR}`;
  const response = await site.fetch("/", { cookie });
  expect(readCookies(response).nc).toBe(String(live.endTimestamp));
  expect(await response.text()).toContain(`data-countdown="${live.endTimestamp}"`);
  expect(readCookies(await site.fetch("/", { country: "DE" })).nc).toBeUndefined();

  site.now = live.endTimestamp;
  expect(readCookies(await site.fetch("/", { cookie })).nc).toBe("");
});

test("the cyber-month pop-up shows only where closing it can be remembered", async () => {
  const site = await startSite({ now: Date.UTC(2022, 10, 1) });
  const popsUp = async (options) => (await site.html("/", options)).includes("data-popup");
  expect(await popsUp({})).toBe(true);
  expect(await popsUp({ cookie: "popup_cyber_showed=true" })).toBe(false);
  expect(await popsUp({ country: "DE" })).toBe(false);
});

// oxfmt-ignore
test.for([
  ["/plans?period=month", { country: "GB" }, "plan=personal-500gb&period=1_month&currency=GBP", "£4.49"],
  ["/plans", { country: "NO" }, "plan=personal-500gb&period=1_year&currency=NOK", "NOK\u00a0420 "],
  ["/plans", { cookie: "currency=EUR; coupon=FRIEND" }, "plan=personal-500gb&period=1_year&currency=EUR&coupon=FRIEND", "checkout"],
  ["/plans?audience=business&seats=3", {}, "plan=business-2tb-yearly&period=1_year&currency=USD&seats=3", "$323.64"],
  ["/business", { country: "PL" }, "plan=business-2tb-yearly&period=1_year&currency=EUR&seats=1", "€107.88"],
  ["/youtube/thesis-desk", { cookie: "coupon=FRIEND" }, "plan=personal-500gb&period=1_year&currency=USD&coupon=THESIS35", "$23.32"],
  ["/plans?gclid=G&utm_source=S", {}, "plan=personal-500gb&period=1_year&currency=USD&utm_source=S&gclid=G", "$2.99"],
  ["/plans?gclid=G&utm_source=S", { cookie: "consent=accepted,ES_AN" }, "plan=personal-500gb&period=1_year&currency=USD&utm_source=S", "$2.99"],
  ["/plans?gclid=G&utm_source=S", { country: "DE" }, "plan=personal-500gb&period=1_year&currency=EUR", "€2.99"],
  ["/plans", { cookie: "FPGCLAW=2.1.kCLICK$i1700000000" }, "plan=personal-500gb&period=1_year&currency=USD&gclid=CLICK", "$2.99"],
])("%s for %j links to %s", async ([address, visitor, link, shown]) => {
  const html = await (await startSite()).html(address, visitor);
  expect(listCheckouts(html)[0]).toBe(link);
  expect(html).toContain(shown);
});

test("each creator page has a coupon of its own, with a discount that the site knows", async () => {
  const site = await startSite();
  const coupons = new Set();
  for (const path of Object.keys(release.pages).filter((one) => one.startsWith("/youtube/"))) {
    const html = await site.html(path);
    expect(html, path).toContain("<del>");
    coupons.add(new URLSearchParams(listCheckouts(html)[0]).get("coupon"));
  }
  expect(coupons.size).toBe(11);
});
