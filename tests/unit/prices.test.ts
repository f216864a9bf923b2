import { expect, inject, test } from "vitest";
import { parseDocument } from "#domain/config/documents.ts";
import { buildCheckoutLink } from "#domain/pricing/checkout.ts";
import { chooseCurrency } from "#domain/pricing/currency.ts";
import { calculateQuote } from "#domain/pricing/quote.ts";
import { readSelection } from "#domain/pricing/selection.ts";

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

test("a typed seat count is never changed into another", () => {
  const read = (query) => readSelection(new URLSearchParams(query), "business", 250).seats;
  expect(["", "seats=12", "seats=250", "seats=1e2"].map(read)).toEqual([1, 12, 250, 100]);
  const refused = ["", "0", "-3", "2.5", "251", "1e9", "many"];
  expect(refused.map((text) => read(`seats=${text}`))).toEqual(refused.map(() => undefined));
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

test("a checkout link keeps the configured address's own parameters and fragment", () => {
  const order = { plan: "team", period: "month", currency: "EUR", seats: 3, coupon: "TEN" };
  expect(
    buildCheckoutLink("https://pay.example/o?shop=1&plan=x#top", order, [["gclid", "a&b"]]),
  ).toBe(
    "https://pay.example/o?shop=1&plan=team&period=1_month&currency=EUR&seats=3&coupon=TEN&gclid=a%26b#top",
  );
});
