import { expect, inject, test } from "vitest";
import { parseDocument } from "#domain/config/documents.ts";
import { buildCheckoutLink } from "#domain/pricing/checkout.ts";
import { chooseCurrency } from "#domain/pricing/currency.ts";
import { chooseCoupon } from "#domain/pricing/offer.ts";
import { calculateQuote, clampSeats } from "#domain/pricing/quote.ts";

const { value: pricing } = parseDocument("pricing", inject("content").seeds.pricing, {
  domain: "example.com",
});
const [small, large, business] = pricing.plans;

// oxfmt-ignore
test.for([
  // The order, then per month, first payment, renewal and the yearly saving.
  [small, "USD", "year", 1, undefined, [450, 5400, 5400, 30]],
  [small, "USD", "month", 1, undefined, [650, 650, 650, 30]],
  [small, "GBP", "month", 1, 50, [263, 263, 525, 33]],
  [large, "USD", "year", 1, 33.3, [700, 8404, 12_600, 27]],
  [large, "NOK", "year", 1, 35, [7085, 85_020, 130_800, 31]],
  [large, "GBP", "month", 1, 12.5, [1006, 1006, 1150, 26]],
  [business, "USD", "year", 1, undefined, [1200, 14_400, 14_400, 0]],
  [business, "USD", "month", 7, undefined, [1200, 100_800, 100_800, 0]],
  [business, "USD", "year", 80, 33.3, [800, 768_400, 1_152_000, 0]],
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
  ["XX", undefined, "USD", "USD"],
  ["DE", undefined, "EUR", "EUR"],
  ["NO", undefined, "NOK", "EUR"],
  ["PL", undefined, "USD", "EUR"],
  ["GB", undefined, "GBP", "GBP"],
  ["IM", undefined, "USD", "GBP"],
  ["DE", "NOK", "NOK", "NOK"],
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
