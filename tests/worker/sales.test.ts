import { expect, test } from "vitest";
import { readCookies, NOW, startSite } from "./support/site.ts";

const HOUR = 3_600_000;
const live = { startTimestamp: NOW - HOUR, endTimestamp: NOW + HOUR };
const startWithCampaigns = (campaigns, more) =>
  startSite({ config: { campaigns: { campaigns, ...more } } });
const findBanner = (html) => /class="sale-banner [^>]*data-campaign="([^"]+)"/.exec(html)?.[1];
const listCheckouts = (html) =>
  Array.from(html.matchAll(/href="https:[^"]+\/buy\?([^"]+)"/g), ([, query]) =>
    query.replaceAll("&amp;", "&"),
  );

test("the seeded campaigns start, overlap, hide their countdown and end to the millisecond", async () => {
  const site = await startSite({ now: 0 });
  const moments = [
    ["2024-03-01T08:59:59.999Z", undefined, false],
    ["2024-03-01T09:00Z", "thaw", true],
    ["2024-03-15T09:00Z", "jubilee", true],
    ["2024-04-10T12:00Z", "long-days", true],
    ["2024-05-01T06:00Z", "long-days", false],
    ["2024-06-01T05:59:59.999Z", "long-days", false],
    ["2024-06-01T06:00Z", "long-days", true],
    ["2024-07-01T12:00Z", undefined, false],
    ["2024-11-24T23:59:59.999Z", "dark-week", true],
    ["2024-11-25T00:00Z", undefined, false],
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
    expect(html).toContain("© 2024");
    if (campaign)
      looks.add(/sale-banner look-(\w+).*?<strong[^>]*>([^<]+)/.exec(html).slice(1).join(": "));
  }
  expect([...looks]).toEqual([
    "midnight: The thaw",
    "ember: Our jubilee",
    "ticket: Long days",
    "cyber: The dark week",
  ]);
});

test("one entry written to KV switches banner, countdown, prices and coupon, and its end takes them back", async () => {
  const site = await startSite();
  expect(await site.html("/deals")).toContain("No deal at present");

  await site.put("campaigns", {
    campaigns: [{ id: "flash", ...live, coupon: "HALF", discount: 50 }],
  });
  const html = await site.html("/prices");
  expect(findBanner(html)).toBe("flash");
  expect(html).toContain("00:59:29");
  expect(html).toContain("$63.00");
  expect(listCheckouts(html)[1]).toBe(
    "plan=family&period=1_year&currency=USD&coupon=HALF&campaign=flash",
  );
  expect(await site.html("/deals")).not.toContain("No deal at present");

  site.now = live.endTimestamp;
  expect(await site.html("/prices")).not.toMatch(/data-campaign|HALF|63\.00/);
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
  expect(findBanner(await site.html("/teams", { country: "DE" }))).toBe("all");
});

test("business pages carry no banner while the business flag is off", async () => {
  const site = await startWithCampaigns([{ id: "all", ...live }]);
  expect(findBanner(await site.html("/teams"))).toBeUndefined();
  expect(findBanner(await site.html("/tour"))).toBe("all");
});

test("a promotion has a banner and a countdown, and changes no price", async () => {
  const html = await (await startWithCampaigns([], { promotions: [live] })).html("/prices");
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

test("the pop-up of the cyber look shows only where closing it can be remembered", async () => {
  const site = await startSite({ now: Date.UTC(2024, 10, 19) });
  const popsUp = async (options) => (await site.html("/", options)).includes("data-popup");
  expect(await popsUp({})).toBe(true);
  expect(await popsUp({ cookie: "popup_cyber_showed=true" })).toBe(false);
  expect(await popsUp({ country: "DE" })).toBe(false);
});

// oxfmt-ignore
test.for([
  ["/prices?period=month", { country: "GB" }, "plan=solo&period=1_month&currency=GBP", "£5.25"],
  ["/prices", { country: "NO" }, "plan=solo&period=1_year&currency=NOK", "NOK\u00a0540 "],
  ["/prices", { cookie: "currency=EUR; coupon=FRIEND" }, "plan=solo&period=1_year&currency=EUR&coupon=FRIEND", "checkout"],
  ["/prices?audience=business&seats=3", {}, "plan=studio&period=1_year&currency=USD&seats=3", "$432.00"],
  ["/teams", { country: "PL" }, "plan=studio&period=1_year&currency=EUR&seats=1", "€132.00"],
  ["/club", { cookie: "coupon=FRIEND" }, "plan=solo&period=1_year&currency=USD&coupon=CLUB25", "$40.50"],
  ["/prices?gclid=G&utm_source=S", {}, "plan=solo&period=1_year&currency=USD&utm_source=S&gclid=G", "$4.50"],
  ["/prices?gclid=G&utm_source=S", { cookie: "consent=accepted,ES_AN" }, "plan=solo&period=1_year&currency=USD&utm_source=S", "$4.50"],
  ["/prices?gclid=G&utm_source=S", { country: "DE" }, "plan=solo&period=1_year&currency=EUR", "€4.00"],
  ["/prices", { cookie: "FPGCLAW=2.1.kCLICK$i1700000000" }, "plan=solo&period=1_year&currency=USD&gclid=CLICK", "$4.50"],
])("%s for %j links to %s", async ([address, visitor, link, shown]) => {
  const html = await (await startSite()).html(address, visitor);
  expect(listCheckouts(html)[0]).toBe(link);
  expect(html).toContain(shown);
});

test("a page's own coupon strikes the regular price out", async () => {
  const site = await startSite();
  expect(await site.html("/club")).toContain("<del>");
  expect(await site.html("/prices")).not.toContain("<del>");
});
