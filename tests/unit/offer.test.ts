import * as fc from "fast-check";
import { expect, inject, test } from "vitest";
import { parseDocument } from "#domain/config/documents.ts";
import { receiveCoupon } from "#domain/pricing/held-coupons.ts";
import { buildOffer } from "#domain/pricing/offer.ts";
import { check } from "../support/property.ts";

const { value: pricing } = parseDocument("pricing", inject("content").seeds.pricing, {
  domain: "example.com",
});
const coupons = [
  { code: "TEN", discount: 10 },
  { code: "THIRTY", discount: 30 },
  { code: "Fifty", discount: 50 },
  { code: "TEAMS", discount: 60, audience: "business" },
];
const sale = { id: "sale", startTimestamp: 10, endTimestamp: 20, coupon: "SALE", discount: 30 };
const shop = { pricing: { ...pricing, coupons }, campaigns: [sale] };
const [LIVE, OVER] = [10, 20];

function offerFor(codes, now, { audience = "personal", chosenCoupon } = {}) {
  const selection = { audience, period: "year", seats: 1, chosenCoupon };
  return buildOffer(selection, { now, country: "US", codes }, shop);
}

test.for([
  // The codes at hand and the time, then the coupon in use and whether the sale is announced.
  [[], OVER, undefined, false],
  [[], LIVE, ["SALE", 30], true],
  [["TEN"], OVER, ["TEN", 10], false],
  [["TEN"], LIVE, ["SALE", 30], true],
  [["THIRTY"], LIVE, ["THIRTY", 30], true],
  [["FIFTY"], LIVE, ["Fifty", 50], false],
  [["sale"], LIVE, ["SALE", 30], true],
  [["TYPO"], LIVE, ["SALE", 30], true],
  [["TYPO"], OVER, ["TYPO", undefined], false],
  [["SALE"], OVER, undefined, false],
  [["TEAMS"], LIVE, ["SALE", 30], true],
  [["TEN", "TYPO"], OVER, ["TEN", 10], false],
  [["TEN", "FIFTY"], LIVE, ["Fifty", 50], false],
])("the codes %j at %i give %j", ([codes, now, expected, isAnnounced]) => {
  const { coupon, campaign } = offerFor(codes, now);
  expect([coupon && [coupon.code, coupon.discount], campaign === sale]).toEqual([
    expected,
    isAnnounced,
  ]);
});

test("only an unknown code that the visitor holds can be chosen over a discount", () => {
  const choose = (chosenCoupon) => offerFor(["TYPO", "TEN"], LIVE, { chosenCoupon });
  expect(choose("TYPO")).toMatchObject({ coupon: { code: "TYPO" }, campaign: undefined });
  expect(["TEN", "OTHER"].map((code) => choose(code).coupon.code)).toEqual(["SALE", "SALE"]);
});

const receiveAll = (arrivals) =>
  arrivals.reduce(
    (held, arrival) => receiveCoupon(held, arrival, { now: OVER, country: "US" }, shop),
    {},
  );

test.for([
  // Codes from links, or after a slash from a page. Then the stored code and the other.
  ["ten", "TEN", undefined],
  ["TEN THIRTY", "THIRTY", undefined],
  ["THIRTY TEN", "THIRTY", "TEN"],
  ["THIRTY SALE", "THIRTY", "SALE"],
  ["TYPO SALE", "TYPO", "SALE"],
  ["THIRTY TYPO", "TYPO", "THIRTY"],
  ["THIRTY TYPO TYPO2", "TYPO2", "THIRTY"],
  ["TYPO THIRTY", "THIRTY", undefined],
  ["PRIVATE /TEN", "TEN", "PRIVATE"],
  ["THIRTY /TEN", "THIRTY", undefined],
  ["THIRTY TEAMS", "TEAMS", "THIRTY"],
])("after %s the visitor holds %s and %s", ([steps, stored, other]) => {
  const arrivals = steps
    .split(" ")
    .map((step) => ({ code: step.replace("/", ""), from: step.startsWith("/") ? "page" : "link" }));
  expect(receiveAll(arrivals)).toEqual({ stored, other });
});

test("no order of links and pages loses the largest discount that the visitor has met", async () => {
  const arrival = fc.record({
    code: fc.constantFrom("TEN", "thirty", "Fifty", "SALE", "TYPO", "OTHER"),
    from: fc.constantFrom("link", "page"),
  });
  const findDiscount = (codes) => offerFor(codes, OVER).coupon?.discount;
  await check(
    fc.property(fc.array(arrival, { minLength: 1, maxLength: 8 }), (arrivals) => {
      const held = Object.values(receiveAll(arrivals)).filter(Boolean);
      expect(findDiscount(held)).toBe(findDiscount(arrivals.map(({ code }) => code)));
    }),
    1000,
  );
});
