import { expect, test } from "vitest";
import { TABLES } from "#domain/reports/tables.ts";
import { connectOperator } from "./support/operator.ts";
import { browse, readOrders } from "./support/shopper.ts";
import { NOW, readPageState, seed, startSite } from "./support/site.ts";

const HOUR = 3_600_000;
const plan = (id, fields, prices = { month: 900, year: 9000 }) => ({
  id,
  name: id,
  prices: { USD: prices },
  ...fields,
});
const startShop = (fields) =>
  startSite({
    config: {
      pricing: JSON.stringify({ version: 1, checkout: seed("pricing").checkout, ...fields }),
      languages: {
        languages: [
          { code: "en", title: "English", active: true, default: true },
          { code: "de", title: "Deutsch", active: true },
        ],
      },
    },
  });

/** The texts of the plans section, from its switches to its end. */
async function readShop(site, address = "/prices") {
  const [, shop] = /<div class="shop"[^>]*>(.*?)<\/section>/s.exec(await site.html(address));
  return shop
    .split(/<[^>]+>/)
    .filter(Boolean)
    .map((text) => text.replaceAll("\u00A0", " "));
}

test("named plans show their own words and nothing of a storage plan's", async () => {
  const site = await startShop({
    plans: [
      plan("Sprout", { storageGb: 200, featured: true }, { month: 900 }),
      plan(
        "grove",
        {
          name: { en: "Grove", de: "Hain" },
          line: "For <b>allotments</b>",
          badge: { en: "Popular", de: "Beliebt" },
          features: [{ en: "Ten beds", de: "Zehn Beete" }, { en: "Frost alerts" }],
        },
        { month: 1900 },
      ),
    ],
  });
  // oxfmt-ignore
  expect(await readShop(site)).toEqual([
    "Sprout", "$9.00", "per month", "$9.00 billed monthly\nRenews at $9.00", "Get Sprout",
    "Grove", "Popular", "For &lt;b&gt;allotments&lt;/b&gt;", "$19.00", "per month",
    "$19.00 billed monthly\nRenews at $19.00", "Get Grove", "Ten beds", "Frost alerts",
  ]);
  const german = await site.html("/de/prices");
  for (const text of [">Hain<", ">Beliebt<", ">Zehn Beete<", '<span lang="en">Frost alerts<'])
    expect(german).toContain(text);
  expect(readOrders(german).map(({ period }) => period)).toEqual(["1_month", "1_month"]);
});

test("the free card, the larger teams' card and the guarantee take the operator's words", async () => {
  const site = await startShop({
    plans: [plan("Crew", { audience: "business", button: "Try Crew" }, { year: 12_000 })],
    free: { name: "Seed", line: "To try it", features: ["One bed"], link: "/apps" },
    largerTeams: { name: "Estate", price: "On request", terms: "From 50", button: "Call us" },
    guarantee: "Cancel at any time",
  });
  const texts = await readShop(site);
  // oxfmt-ignore
  expect(texts.slice(texts.indexOf("Seed"))).toEqual([
    "Seed", "To try it", "$0.00", "per month", "Start for free", "One bed",
    "Crew", "$10.00", "per user per month", "$120.00 per user per year\nRenews at $120.00",
    "Try Crew", "Update the price",
    "Estate", "On request", "From 50", "Call us", "Cancel at any time",
  ]);
  expect(await site.html("/prices")).toContain('href="/apps" data-track="free"');
});

test("storage plans bring those three along, unless each is switched off", async () => {
  const site = await startSite();
  const read = async () =>
    (await readShop(site)).concat(await readShop(site, "/prices?audience=business")).join();
  const parts = [/Start for free/, /Larger teams/, /first two weeks/];
  for (const part of parts) expect(await read()).toMatch(part);
  await site.put("pricing", { free: false, largerTeams: false, guarantee: false });
  for (const part of parts) expect(await read()).not.toMatch(part);
});

test.for([
  [[], [plan("a", {}, { year: 900 })]],
  [[], [plan("a", {}, { year: 900 }), plan("b", {}, { month: 100 })]],
  [["Billing period"], [plan("a", { audience: "business" })]],
  [["Plans for"], [plan("a", {}, { month: 1 }), plan("b", { audience: "business" })]],
])("only switches that change something are shown: %j", async ([switches, plans]) => {
  const html = await (await startShop({ plans })).html("/prices");
  const shown = html.matchAll(/class="switch" role="group" aria-label="([^"]+)"/g);
  expect(Array.from(shown, ([, label]) => label)).toEqual(switches);
  expect(readOrders(html)[0].plan).toBe("a");
});

test("a standing coupon ends on time, from a link or a page, and an open tab can tell", async () => {
  const end = NOW + HOUR;
  const coupons = [{ code: "CLUB25", discount: 25, endTimestamp: new Date(end).toISOString() }];
  const site = await startSite({ config: { pricing: { coupons } } });
  const [linked, reader] = [browse(site), browse(site)];
  site.now = end - 1;
  const before = await linked.open("/prices?coupon=club25");
  expect(readOrders(before)[0].coupon).toBe("CLUB25");
  expect(readPageState(before).saleEnd).toBe(end);
  expect(await reader.open("/club")).toContain("25% off");

  site.now = end;
  const { version } = JSON.parse(await linked.open("/_site/offer"));
  expect(version).not.toBe(readPageState(before).offerVersion);
  const pages = [linked.open("/prices"), reader.open("/club"), browse(site).open("/club")];
  for (const html of await Promise.all(pages)) {
    expect(html).toContain("Coupon CLUB25 has expired.");
    expect(html).not.toContain("25% off");
    expect(readOrders(html)[0]).not.toHaveProperty("coupon");
    expect(readPageState(html).saleEnd).toBeUndefined();
  }
});

test("the revenue report calls a plan by its name, and one that is gone by its id", async () => {
  const site = await startShop({ plans: [plan("grove", { name: { en: "Grove", de: "Hain" } })] });
  const report = await connectOperator(site).call("reports", {});
  report.sales.plans = ["grove", "old"].map((name) => ({ name, orders: 1, revenue: [] }));
  const { rows } = TABLES["plan-revenue"](report);
  expect(rows.map(({ label }) => label)).toEqual(["Grove (grove)", "old"]);
});
