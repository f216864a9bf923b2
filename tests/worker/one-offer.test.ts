import * as fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../support/property.ts";
import { browse, readOrders } from "./support/shopper.ts";
import { NOW, seed, startSite } from "./support/site.ts";

const HOUR = 3_600_000;
const { plans, maxSeats } = seed("pricing");
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const code = fc.constantFrom("ALPHA", "Beta", "GAMMA", "CLUB25");
const audience = fc.constantFrom("personal", "business");
const discount = fc.constantFrom(5, 12.5, 25, 30, 33.3, 70);

const campaign = fc.record({
  // Over, live, or yet to come.
  window: fc.constantFrom([-9, -5], [-3, 9], [-2, 9], [-1, 9], [5, 9]),
  coupon: optional(code),
  discount: optional(discount),
  audience: optional(audience),
  countries: optional(fc.constant(["NO"])),
});
const shop = fc.record({
  campaigns: fc.array(campaign, { maxLength: 3 }),
  coupons: fc.array(fc.record({ code, discount, audience: optional(audience) }), { maxLength: 2 }),
});
const visit = fc.record({
  page: fc.constantFrom("/prices", "/prices?audience=business", "/deals", "/club", "/teams"),
  country: fc.constantFrom("US", "NO", "GB"),
  currency: optional(fc.constantFrom("EUR", "NOK")),
  period: fc.constantFrom("year", "month"),
  seats: fc.oneof(fc.integer({ min: 1, max: maxSeats }), fc.constantFrom(0, 2.5, maxSeats + 1)),
  coupon: optional(
    fc.oneof(
      code,
      code.map((one) => one.toLowerCase()),
      fc.constant("TYPO"),
    ),
  ),
  insists: fc.boolean(),
});

const readAmounts = (text) =>
  Array.from(text.matchAll(/(?:[$€£]|NOK\s)([\d,]+(?:\.\d\d)?)/g), ([, digits]) =>
    Number(digits.replaceAll(",", "")),
  );

/** What a checkout that knew the same campaigns and coupons would take off, worked out on its own. */
function findDiscounts({ campaigns, coupons }, who, country) {
  const isFor = (entry) => (entry.audience ?? who) === who;
  const live = campaigns
    .filter((one) => isFor(one) && one.window[0] < 0 && one.window[1] > 0)
    .filter((one) => !one.countries || country === "NO")
    .toSorted((first, second) => second.window[0] - first.window[0]);
  const offered = [...coupons.filter(isFor), ...live.map((one) => ({ ...one, code: one.coupon }))];
  const of = (wanted) =>
    Math.max(
      0,
      ...offered
        .filter((one) => wanted && one.code?.toLowerCase() === wanted.toLowerCase())
        .map((one) => one.discount ?? 0),
    );
  return { of, campaignCode: live[0]?.coupon };
}

async function checkVisit(
  site,
  config,
  { page, country, currency, period, seats, coupon, insists },
) {
  const shopper = browse(site, { country });
  Object.assign(shopper.cookies, currency && { currency }, coupon && { coupon });
  const query = `period=${period}&seats=${seats}${insists ? "&use-coupon=TYPO" : ""}`;
  const html = await shopper.open(`${page}${page.includes("?") ? "&" : "?"}${query}`);
  const who = /business|teams/.test(page) ? "business" : "personal";
  const cards = html.split('<li class="plan ').filter((card) => readOrders(card).length > 0);
  const isSold = who === "personal" || (Number.isInteger(seats) && seats >= 1 && seats <= maxSeats);
  expect(cards.length).toBe(isSold ? plans.filter((plan) => plan.audience === who).length : 0);

  const discounts = findDiscounts(config, who, country);
  const best = Math.max(
    ...[coupon, page === "/club" && "CLUB25", discounts.campaignCode].map(discounts.of),
  );
  for (const card of cards) {
    const [order] = readOrders(card);
    const off = discounts.of(order.coupon);
    expect(off).toBe(insists && coupon === "TYPO" ? 0 : best);
    expect(order.seats).toBe(who === "business" ? String(seats) : undefined);
    // Banner, heading, badge and the note on the coupon all state this discount, and no other.
    const claims = [...html.matchAll(/(?:>|takes )([\d.]+)% off(?: your first payment|<)/g)];
    expect(new Set(claims.map(([, percent]) => Number(percent)))).toEqual(
      new Set(off ? [off] : []),
    );

    const prices = plans.find(({ id }) => id === order.plan).prices[order.currency];
    const regular = prices[order.period === "1_month" ? "month" : "year"];
    const quantity = Number(order.seats ?? 1);
    const perSeat = Math.round((regular * (100 - off)) / 100);
    const terms = readAmounts(/class="terms">([^<]*)/.exec(card)[1]);
    const [each, total, renewal] = [terms[0], terms.at(-2), terms.at(-1)];
    // A currency of whole units may be rounded, as long as the figures still multiply out.
    const margin = order.currency === "NOK" ? 0.5 : 0.001;
    expect(Math.abs(total - (perSeat * quantity) / 100)).toBeLessThanOrEqual(margin);
    expect(Math.abs(renewal - (regular * quantity) / 100)).toBeLessThanOrEqual(margin);
    expect(each * quantity).toBeCloseTo(total, 2);
    expect(order.currency).toBe(currency ?? order.currency);
  }
  return cards.length;
}

test("what a page displays is what its links order, and no known larger discount is passed over", async () => {
  const site = await startSite();
  let cardsChecked = 0;
  await check(
    fc.asyncProperty(
      shop,
      fc.array(visit, { minLength: 12, maxLength: 12 }),
      async (config, visits) => {
        const campaigns = config.campaigns.map(({ window: [start, end], ...fields }, at) => ({
          ...fields,
          id: `sale-${at}`,
          startTimestamp: NOW + start * HOUR,
          endTimestamp: NOW + end * HOUR,
        }));
        site.now = NOW;
        await site.put("campaigns", { campaigns, businessCampaign: true });
        await site.put("pricing", { coupons: config.coupons });
        site.restart();
        for (const one of visits) cardsChecked += await checkVisit(site, config, one);
      },
    ),
    40,
  );
  expect(cardsChecked).toBeGreaterThan(400);
});
