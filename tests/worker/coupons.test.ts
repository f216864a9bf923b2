import { expect, test } from "vitest";
import { BROKEN_DATABASE } from "./support/kv.ts";
import { browse, readOrders } from "./support/shopper.ts";
import { NOW, readPageState, seed, startSite } from "./support/site.ts";

const HOUR = 3_600_000;
const sale = {
  id: "flash",
  startTimestamp: 0,
  endTimestamp: NOW + HOUR,
  coupon: "Flash30",
  discount: 30,
};
const coupons = [
  ...seed("pricing").coupons,
  { code: "LARGE35", discount: 35 },
  { code: "SMALL15", discount: 15 },
];
const start = (...campaigns) =>
  startSite({ config: { campaigns: { campaigns }, pricing: { coupons } } });
const readCoupon = (html) => readOrders(html)[0].coupon;
const findLink = (html, text) =>
  new RegExp(`href="([^"]+)"[^>]*>${text}<`).exec(html)[1].replace(/#.*/, "");

test("a mistyped coupon leaves the sale in force, and is named and offered in its place", async () => {
  const shopper = browse(await start(sale));
  const first = await shopper.open("/deals?coupon=TYPO");
  expect(readCoupon(first)).toBe("Flash30");
  expect(first).toMatch(/Shelves cost less today.*30% off.*do not recognise coupon TYPO.*\$3\.15/s);

  const insisted = await shopper.open(findLink(first, "Use TYPO instead"));
  expect(readCoupon(insisted)).toBe("TYPO");
  expect(insisted).toMatch(/Your offer.*Coupon TYPO applies at checkout.*\$4\.50/s);
  expect(insisted).not.toMatch(/data-campaign|cost less today|No deal at present|<del>/);
  expect(readCoupon(await shopper.open(findLink(insisted, "Use Flash30 instead")))).toBe("Flash30");
});

test.for([
  ["SMALL15", "Coupon SMALL15 gives 15% off, which is no better"],
  ["flash30", "Coupon Flash30 has expired."],
  ["TYPO", "We do not recognise coupon TYPO."],
])(
  "after a coupon of 35 percent, %s takes nothing away, and a line says why",
  async ([code, line]) => {
    const shopper = browse(await start({ ...sale, endTimestamp: NOW }));
    await shopper.open("/?coupon=LARGE35");
    await shopper.open(`/?coupon=${code}`);
    const html = await shopper.open("/prices");
    expect([readCoupon(html), html.includes(line)]).toEqual(["LARGE35", true]);
  },
);

test("a coupon that beats the sale replaces its banner and its heading, until it is removed", async () => {
  const shopper = browse(await start(sale));
  const html = await shopper.open("/deals?coupon=LARGE35");
  expect(html).toMatch(/Your offer.*35% off your first payment.*With coupon LARGE35/s);
  expect(html + (await shopper.open("/"))).not.toContain("data-campaign");

  const removed = await shopper.post("/api/v1/preferences", {
    removeCoupon: "LARGE35",
    back: "/deals",
  });
  expect([readCoupon(removed), shopper.cookies.coupon]).toEqual(["Flash30", undefined]);
  expect(removed).toContain('data-campaign="flash"');
});

test("a page's coupon follows the visitor, unless the page was only prefetched", async () => {
  const site = await start();
  const prefetch = await site.fetch("/page-data/club/page-data.json", {
    headers: { Purpose: "prefetch" },
  });
  expect([prefetch.headers.getSetCookie(), (await prefetch.json()).result.needsCookies]).toEqual([
    [],
    true,
  ]);

  const shopper = browse(site);
  expect(await shopper.open("/club")).not.toContain("removeCoupon");
  expect(readCoupon(await shopper.open("/prices"))).toBe("CLUB25");
  expect(await shopper.open("/prices?audience=business")).toContain(
    "Coupon CLUB25 does not apply to these plans",
  );
});

test("a coupon that is no code is not stored, and the next page alone says so", async () => {
  const shopper = browse(await start());
  await shopper.open("/?coupon=SMALL15");
  const html = await shopper.open("/tour?coupon=SAVE%2020");
  expect([shopper.address, shopper.cookies.coupon]).toEqual(["/tour", "SMALL15"]);
  expect([html.includes("is not a valid code"), html.includes("SAVE")]).toEqual([true, false]);
  expect(await shopper.open("/tour?coupon=")).not.toContain("is not a valid code");
});

test("a known code is stored and passed on as the operator wrote it", async () => {
  const shopper = browse(await start(sale));
  const html = await shopper.open("/prices?coupon=FLASH30");
  expect([readCoupon(html), shopper.cookies.coupon]).toEqual(["Flash30", "Flash30"]);
});

test("a sale for one audience has its banner only above that audience's prices", async () => {
  const site = await start({ ...sale, audience: "personal" });
  expect(await site.html("/prices")).toContain('data-campaign="flash"');
  expect(await site.html("/prices?audience=business")).not.toMatch(/data-campaign|30%/);
});

test("figures in a currency of whole units show their decimals only where they would not multiply out", async () => {
  const site = await start({ ...sale, discount: 33.3 });
  const readTerms = async (address) =>
    /class="terms">([^<]*(?:user per year|first month)[^<]*)/
      .exec(await site.html(address, { cookie: "currency=NOK" }))[1]
      .replaceAll("\u00a0", " ");
  expect(await readTerms("/teams?seats=12")).toBe(
    "NOK 1,000.50 per user per year\nNOK 12,006 for the first year\nRenews at NOK 18,000",
  );
  expect(await readTerms("/prices?period=month")).toBe(
    "NOK 46 for the first month\nRenews at NOK 69",
  );
});

test("the offer's version changes with a price, a campaign, a coupon or the time, and costs nothing else", async () => {
  const site = await start(sale);
  site.env.DB = BROKEN_DATABASE;
  const versions = [];
  const compare = async (cookie) => {
    const response = await site.fetch("/_site/offer", { cookie });
    const text = await response.text();
    expect([response.headers.getSetCookie(), text.length < 50]).toEqual([[], true]);
    expect(response.headers.get("Cache-Control")).toContain("no-store");
    versions.push(JSON.parse(text).version);
    expect(readPageState(await site.html("/prices", { cookie })).offerVersion).toBe(
      versions.at(-1),
    );
  };
  await compare();
  await compare("coupon=SMALL15");
  await compare("currency=GBP");
  await site.put("campaigns", { campaigns: [{ ...sale, endTimestamp: NOW + 2 * HOUR }] });
  await compare();
  await site.put("pricing", { maxSeats: 9 });
  await compare();
  site.now = NOW + 2 * HOUR;
  await compare();
  expect([new Set(versions).size, site.logs]).toEqual([6, []]);
});

test("a saved copy says what it is, and holds no offer that could run out", async () => {
  const site = await start(sale);
  const html = await site.html("/deals", {
    cookie: "coupon=LARGE35",
    headers: { Purpose: "offline" },
  });
  expect(html).toMatch(/This is a saved copy.*Current offers need a connection/s);
  expect(html).not.toMatch(/LARGE35|Flash30|No deal at present/);
});
