import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDocument } from "#domain/config/documents.ts";
import { buildCheckoutLink } from "#domain/pricing/checkout.ts";
import { chooseCurrency } from "#domain/pricing/currency.ts";
import { chooseCoupon } from "#domain/pricing/offer.ts";
import { calculateQuote, clampSeats } from "#domain/pricing/quote.ts";

const { value: pricing } = parseDocument("pricing", readFileSync("kv-seed/pricing.json", "utf8"), {
  domain: "example.com",
});
const [small, large, business] = pricing.plans;

// oxfmt-ignore
test.for([
  // The order, then per month, first payment, renewal and the yearly saving.
  [small, "USD", "year", 1, undefined, [299, 3588, 3588, 40]],
  [small, "USD", "month", 1, undefined, [499, 499, 499, 40]],
  [small, "USD", "month", 1, 50, [250, 250, 499, 40]],
  [large, "USD", "year", 1, 30, [559, 6712, 9588, 33]],
  [large, "NOK", "year", 1, 35, [5785, 69_420, 106_800, 35]],
  [large, "GBP", "month", 1, 12.5, [874, 874, 999, 30]],
  [business, "USD", "year", 1, undefined, [899, 10_788, 10_788, 0]],
  [business, "USD", "month", 7, undefined, [899, 75_516, 75_516, 0]],
  [business, "USD", "year", 250, 35, [584, 1_753_000, 2_697_000, 0]],
])("$0.id in $1 by the $2, for $3 at $4 percent off", ([plan, currency, period, seats, discount, expected]) => {
  const price = calculateQuote({ plan, currency, period, seats, discount });
  expect([price.perMonth, price.firstPayment, price.renewal, price.yearlySaving]).toEqual(expected);
});

test("a typed seat count is brought into the range that is sold", () => {
  const typed = [null, "", "0", "-3", "2.9", "12", "251", "1e9", "many"];
  expect(typed.map((text) => clampSeats(text, 250))).toEqual([1, 1, 1, 1, 2, 12, 250, 250, 1]);
});

test.for([
  ["US", undefined, "USD", "USD"],
  ["IN", undefined, "USD", "USD"],
  ["XX", undefined, "USD", "USD"],
  ["DE", undefined, "EUR", "EUR"],
  ["CH", undefined, "CHF", "CHF"],
  ["PL", undefined, "PLN", "EUR"],
  ["NO", undefined, "NOK", "EUR"],
  ["CZ", undefined, "USD", "EUR"],
  ["GB", undefined, "GBP", "GBP"],
  ["IM", undefined, "USD", "GBP"],
  ["DE", "SEK", "SEK", "SEK"],
  ["DE", "BTC", "EUR", "EUR"],
])("in %s, having picked %s, a person pays in %s and a business in %s", (row) => {
  const [country, pickedCurrency, ...expected] = row;
  expect(
    ["personal", "business"].map((who) =>
      chooseCurrency(pricing, who, { country, pickedCurrency }),
    ),
  ).toEqual(expected);
});

const standing = [
  { code: "TEN", discount: 10 },
  { code: "THIRTY", discount: 30 },
  { code: "FIFTY", discount: 50 },
  { code: "TEAMS", discount: 60, audience: "business" },
];
const sale = { id: "sale", startTimestamp: 10, endTimestamp: 20, coupon: "SALE", discount: 30 };

test.for([
  // The page's coupon, the visitor's, and whether the sale is live.
  [undefined, undefined, false, undefined],
  [undefined, undefined, true, ["SALE", 30]],
  [undefined, "TEN", false, ["TEN", 10]],
  [undefined, "TEN", true, ["SALE", 30]],
  [undefined, "THIRTY", true, ["THIRTY", 30]],
  [undefined, "fifty", true, ["fifty", 50]],
  [undefined, "UNKNOWN", true, ["UNKNOWN", undefined]],
  [undefined, "SALE", false, undefined],
  [undefined, "TEAMS", true, ["SALE", 30]],
  ["TEN", "UNKNOWN", false, ["TEN", 10]],
  ["TEN", "FIFTY", true, ["FIFTY", 50]],
  ["FIFTY", "TEN", true, ["FIFTY", 50]],
])("the coupons %s and %s, with a sale being %s, give %j", ([page, visitor, isLive, expected]) => {
  const viewer = { now: isLive ? 10 : 20, country: "US", audience: "personal" };
  const offer = chooseCoupon({ page, visitor }, viewer, [sale], standing);
  expect(offer && [offer.code, offer.discount]).toEqual(expected);
});

test("a checkout link keeps the configured address's own parameters and fragment", () => {
  const order = { plan: "team", period: "month", currency: "EUR", seats: 3, coupon: "TEN" };
  expect(
    buildCheckoutLink("https://pay.example/o?shop=1&plan=x#top", order, [["gclid", "a&b"]]),
  ).toBe(
    "https://pay.example/o?shop=1&plan=team&period=1_month&currency=EUR&seats=3&coupon=TEN&gclid=a%26b#top",
  );
});
