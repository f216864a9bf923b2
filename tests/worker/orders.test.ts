import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "#domain/time.ts";
import { makeUpDays } from "#ops/demo/days.ts";
import { removeDemo, storeDemo } from "#ops/demo/store.ts";
import { paid, refunded, signOrder } from "../support/orders.ts";
import { check } from "../support/property.ts";
import { connectOperator, replaceMethods } from "./support/operator.ts";
import { NOW, release, startSite } from "./support/site.ts";

const PATH = "/_site/orders";
const SALE = { id: "flash", startTimestamp: NOW - DAY, endTimestamp: NOW + DAY };
const campaigns = { campaigns: [{ ...SALE, coupon: "Flash20", discount: 20 }] };

async function start(options) {
  const site = await startSite({ config: { campaigns }, ...options });
  const send = async (message) => site.fetch(PATH, await signOrder(message, site.now));
  const sendAll = async (...messages) => {
    for (const message of messages) expect((await send(message)).status).toBe(200);
  };
  const report = (days = 1) => connectOperator(site).reports(days);
  return { site, send, sendAll, report };
}

const listOrders = (rows) => Object.fromEntries(rows.map(({ name, orders }) => [name, orders]));

test("revenue is kept per currency, less refunds", async () => {
  const { sendAll, report } = await start();
  await sendAll(paid("a"), paid("b", { amount: 799 }), paid("c", { currency: "sek" }));
  await sendAll(refunded("r1", "a"), refunded("r2", "a", { amount: 700 }));
  expect((await report()).sales).toMatchObject({
    orders: 3,
    revenue: [
      { currency: "EUR", orders: 2, paid: 1799, refunded: 1000, net: 799 },
      { currency: "SEK", orders: 1, paid: 1000, refunded: 0, net: 1000 },
    ],
  });
});

test("messages give the same totals in any order, however often and however close together", async () => {
  const messages = [
    paid("a", { source: "news" }),
    paid("b", { amount: 500 }),
    refunded("r1", "a"),
    refunded("r2", "a", { amount: 50 }),
    refunded("r3", "b", { amount: 500 }),
  ];
  const twice = [...messages, ...messages];
  const arrivals = fc.shuffledSubarray(twice, { minLength: twice.length });
  await check(
    fc.asyncProperty(arrivals, fc.boolean(), async (arrived, isAtOnce) => {
      const { sendAll, report } = await start();
      await (isAtOnce ? Promise.all(arrived.map((one) => sendAll(one))) : sendAll(...arrived));
      const { sales, waitingRefunds } = await report();
      expect(sales).toMatchObject({ orders: 2, revenue: [{ paid: 1500, refunded: 850 }] });
      expect(sales.sources.find(({ name }) => name === "news").revenue[0].net).toBe(650);
      expect(waitingRefunds).toBe(0);
    }),
    8,
  );
});

test("a refund waits for its order, and then counts on the order's day", async () => {
  const { sendAll, report } = await start();
  await sendAll(refunded("r1", "a"));
  expect(await report()).toMatchObject({ waitingRefunds: 1, sales: { revenue: [] } });
  await sendAll({ ...paid("a"), timestamp: "2026-06-13T23:30:00-02:00" });
  expect((await report(3)).sales.byDay).toMatchObject([
    { day: "2026-06-14", revenue: [{ net: 700 }] },
  ]);
  expect((await report(1)).sales.orders).toBe(0);
});

test("a repeated id is a duplicate, or with other figures a conflict", async () => {
  const { send, report } = await start();
  expect(await (await send(paid("a"))).json()).toEqual({ outcome: "recorded" });
  expect(await (await send(paid("a"))).json()).toEqual({ outcome: "duplicate" });
  expect((await send(paid("a", { amount: 1 }))).status).toBe(409);
  await send(refunded("r1", "a"));
  expect((await send(refunded("r1", "b"))).status).toBe(409);
  expect((await report()).sales.revenue).toMatchObject([{ paid: 1000, refunded: 300 }]);
});

test("an order counts for the campaign of its link, else of its coupon", async () => {
  const { site, sendAll, report } = await start();
  const [, href] = /href="([^"]+)"[^>]*data-track-target="checkout"/.exec(
    await site.html("/prices"),
  );
  const link = Object.fromEntries(new URL(href.replaceAll("&amp;", "&")).searchParams);
  expect(link).toMatchObject({ campaign: "flash", coupon: "Flash20" });
  await sendAll(
    paid("a", { campaign: link.campaign, source: "news", utm_campaign: "winter" }),
    paid("b", { coupon: "flash20", source: "news" }),
    paid("c", { campaign: "made-up", coupon: "a@example.com", source: null, arm: "<b>" }),
  );
  const { sales } = await report();
  expect(listOrders(sales.campaigns)).toEqual({ flash: 2, "": 1 });
  expect(listOrders(sales.coupons)).toEqual({ FLASH20: 1, other: 1, "": 1 });
  expect(listOrders(sales.sources)).toEqual({ news: 2, "": 1 });
  expect(listOrders(sales.utmCampaigns)).toEqual({ winter: 1, "": 2 });
  expect(sales).toMatchObject({ orders: 3, attributedOrders: 2 });
});

test("beyond 200 coupons in a day the rest count as other, and the total stays whole", async () => {
  const { site, sendAll, report } = await start();
  await site.db
    .prepare(
      "INSERT INTO order_totals SELECT 'coupon', '2026-06-15', 'C' || key, 'EUR', 1, 0, 0, 1, 0 FROM json_each(?)",
    )
    .bind(JSON.stringify(Array(200).fill(0)))
    .run();
  await sendAll(paid("a", { coupon: "C7" }), paid("b", { coupon: "NEW" }), refunded("r", "b"));
  const { sales } = await report();
  expect(listOrders(sales.coupons)).toMatchObject({ C7: 2, other: 1 });
  expect(sales.coupons.find(({ name }) => name === "other").revenue[0].net).toBe(700);
  expect(sales.revenue[0].net).toBe(1700);
});

describe("a refusal stores nothing", () => {
  const countRows = (site) =>
    site.db
      .prepare("SELECT (SELECT count(*) FROM orders) + (SELECT count(*) FROM refunds) AS n")
      .first("n");
  const signed = (change) => async () => change(await signOrder(paid("a"), NOW));

  test.for([
    ["no signature", signed((call) => ({ ...call, headers: {} })), "Expected the headers"],
    ["another secret", () => signOrder(paid("a"), NOW, "other"), "does not match"],
    ["a changed body", signed((call) => ({ ...call, body: `${call.body} ` })), "does not match"],
    ["an old timestamp", () => signOrder(paid("a"), NOW - 6 * MINUTE), "five minutes"],
    ["a timestamp ahead", () => signOrder(paid("a"), NOW + 6 * MINUTE), "five minutes"],
    ["a bad signature and body", () => signOrder("{", NOW, "other"), "does not match"],
  ])("%s gets 401", async ([, build, message]) => {
    const { site } = await start();
    const response = await site.fetch(PATH, await build());
    expect([response.status, await countRows(site)]).toEqual([401, 0]);
    expect((await response.json()).error).toContain(message);
  });

  test.for([
    ["no JSON", "{", "JSON"],
    ["another type", { type: "order.shipped", data: {} }, "order.paid"],
    ["a decimal amount", paid("a", { amount: 7.99 }), "hundredths"],
    ["a negative amount", refunded("r", "a", { amount: -1 }), "amount"],
    ["a currency sign", paid("a", { currency: "€" }), "currency code"],
    ["an email field", paid("a", { email: "a@example.com" }), "email"],
    ["an email address as id", paid("a@example.com"), "id"],
    ["a time ahead", { ...paid("a"), timestamp: NOW + 2 * DAY }, "has passed"],
    ["a time of 0", { ...paid("a"), timestamp: 0 }, "2000 or later"],
    ["the year 1", { ...paid("a"), timestamp: "0001-01-01T00:00:00Z" }, "2000 or later"],
  ])("%s gets 422", async ([, message, cause]) => {
    const { site, send } = await start();
    const response = await send(message);
    expect([response.status, await countRows(site)]).toEqual([422, 0]);
    expect((await response.json()).problems.join()).toContain(cause);
  });

  test("without the secret, or while D1 is down, the checkout is told to try again", async () => {
    const { site, send } = await start({ variables: { ORDER_SECRET: undefined } });
    expect((await send(paid("a"))).status).toBe(503);
    const batch = () => Promise.reject(new Error("D1 is down"));
    const down = await start({ variables: { DB: replaceMethods(site.db, { batch }) } });
    expect((await down.send(paid("a"))).status).toBeGreaterThanOrEqual(500);
    expect(await countRows(site)).toBe(0);
  });
});

test("one good signature among several passes, as while a secret is changed", async () => {
  const { site } = await start();
  const call = await signOrder(paid("a"), NOW);
  call.headers["Webhook-Signature"] = `v1,b2xk ${call.headers["Webhook-Signature"]}`;
  expect((await site.fetch(PATH, call)).status).toBe(200);
});

test("demonstration orders and their experiment go again, and a real order of the same day stays", async () => {
  const { site, sendAll, report } = await start();
  await sendAll({ ...paid("a", { source: "direct" }), timestamp: NOW - DAY }, refunded("r", "a"));
  const before = await report(3);
  await storeDemo(site.db, makeUpDays(release, "2026-06-15").slice(-2));
  const filled = await report(3);
  expect(filled.sales.orders).toBeGreaterThan(10);
  expect(filled.experiments.at(-1).arms[0].visitors).toBeGreaterThan(10);
  await removeDemo(site.db);
  expect(await report(3)).toEqual(before);
});
