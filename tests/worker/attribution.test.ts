import { expect, test } from "vitest";
import { browse, readOrders } from "./support/shopper.ts";
import { startSite } from "./support/site.ts";

const ARRIVAL = "/?utm_source=news&utm_campaign=winter+sale&gclid=G1&li_fat_id=L1";
const SOURCE = { utm_source: "news", utm_campaign: "winter sale" };
const CLICKS = { gclid: "G1", li_fat_id: "L1" };

async function readAttribution(shopper, address = "/prices") {
  const [{ plan: _plan, period: _period, currency: _currency, ...rest }] = readOrders(
    await shopper.open(address),
  );
  return rest;
}

test("the source and the click ids last for the visit, in session cookies", async () => {
  const site = await startSite();
  const lines = (await site.fetch(ARRIVAL)).headers.getSetCookie();
  const kept = lines.filter((line) => /^(utm|click)_/.test(line));
  expect([kept.length, kept.filter((line) => line.includes("Max-Age"))]).toEqual([4, []]);

  const shopper = browse(site);
  await shopper.open(ARRIVAL);
  expect(await readAttribution(shopper)).toEqual({ ...SOURCE, ...CLICKS });
});

test.for([
  ["accepted,ES_AN", SOURCE, ["utm_campaign", "utm_source"]],
  ["accepted,ES_AD_ADUD_ADPE", CLICKS, ["click_gclid", "click_li_fat_id"]],
  ["rejected,ES", {}, []],
])("a later choice of %s leaves only %j", async ([consent, expected, cookies]) => {
  const shopper = browse(await startSite());
  await shopper.open(ARRIVAL);
  Object.assign(shopper.cookies, { consent, consent_meta: "1" });
  expect(await readAttribution(shopper)).toEqual(expected);
  expect(
    Object.keys(shopper.cookies)
      .filter((name) => /^(utm|click)_/.test(name))
      .toSorted(),
  ).toEqual(cookies);
});

test("nothing is kept before an answer where visitors are asked", async () => {
  const shopper = browse(await startSite(), { country: "DE" });
  await shopper.open(ARRIVAL);
  expect(Object.keys(shopper.cookies)).toEqual(["consent"]);
});

test("a second arrival replaces the first whole, and a value is never cut short", async () => {
  const shopper = browse(await startSite());
  await shopper.open(ARRIVAL);
  await shopper.open(`/?utm_source=radio&utm_term=${"é".repeat(200)}`);
  expect(await readAttribution(shopper)).toEqual({ utm_source: "radio", ...CLICKS });
});
