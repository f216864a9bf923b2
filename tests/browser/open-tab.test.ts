import { expect, onTestFinished, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import { createCampaign, HOUR, pageDataPattern, settled } from "../support/navigation.ts";
import { ADMIN_TOKEN, seed } from "../support/server.ts";
import { visitShop } from "../support/shop.ts";

const site = siteForFile();
const MINUTE = 60_000;

/** A tab whose time, and whose being in view, the test controls. */
async function openTab(address) {
  const tab = await visitShop(site, address, { prepare: (page) => page.clock.install() });
  const { page } = tab;
  const checks = [];
  page.on("request", (request) => request.url().endsWith("/_site/offer") && checks.push(request));
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  return { ...tab, checks, setHidden };
}

test("a tab in view follows a sale that is extended and then stopped, and keeps focus and text", async () => {
  const sale = createCampaign(HOUR);
  const run = (...campaigns) =>
    site.server.configure({ campaigns: { campaigns, businessCampaign: true } });
  await run(sale);
  onTestFinished(() => site.server.configure());
  const { page, order, terms, traffic, problems } = await openTab("/teams?seats=3");
  const company = page.locator("[name=company]");
  await company.fill("Half typed");
  await company.press("Home");

  const endTimestamp = sale.endTimestamp + HOUR;
  await run({ ...sale, endTimestamp });
  await page.clock.fastForward(MINUTE);
  await page.locator(`[data-countdown="${endTimestamp}"]`).waitFor();
  expect(await order()).toMatchObject({ coupon: "FLASH50", seats: "3" });

  await run();
  await page.clock.fastForward(MINUTE);
  await page.locator("[data-campaign]").waitFor({ state: "detached" });
  expect(await order()).toEqual({ plan: "studio", period: "1_year", currency: "USD", seats: "3" });
  expect(await terms()).not.toContain("$216.00");
  await page.keyboard.type("Still ");
  expect([await company.inputValue(), traffic.loads, problems]).toEqual([
    "Still Half typed",
    [],
    [],
  ]);
});

test("a hidden tab asks nothing, and has a new price as soon as it is shown", async () => {
  const { page, prices, checks, setHidden, traffic } = await openTab("/prices");
  await page.clock.fastForward(MINUTE);
  await settled(page);
  expect([checks.length, traffic.data]).toEqual([1, []]);

  await setHidden(true);
  const { plans } = seed("pricing");
  plans[0].prices.USD.year = 6000;
  await site.server.configure({ pricing: { plans } });
  onTestFinished(() => site.server.configure());
  await page.clock.fastForward(10 * MINUTE);
  await settled(page);
  expect(checks).toHaveLength(1);
  await page.locator("#currency-picker").click();
  await setHidden(false);
  await expect.poll(prices).toEqual(["$0.00", "$5.00", "$10.50"]);
  expect(await page.getByRole("button", { name: "GBP" }).isVisible()).toBe(true);
});

test("a quoted price follows an edit, in the title too, beside a half-filled form", async () => {
  const { origin } = site.server;
  const text = `title: From {{plan.solo.month}}\ndescription: A.\nsections:\n  - { type: form, form: contact, title: "Only {{plan.solo.month}}" }`;
  const saved = await fetch(`${origin}/admin/api/content/files/pages/quoting.yaml`, {
    method: "PUT",
    headers: { Authorization: `Bearer ${ADMIN_TOKEN}`, "Content-Type": "application/json" },
    body: JSON.stringify({ text, baseRevision: 0, publish: true }),
  });
  expect(saved.status).toBe(200);
  const { page, traffic } = await openTab("/quoting");
  await page.locator("[name=email]").fill("half@typed");
  await settled(page);

  const { plans } = seed("pricing");
  plans[0].prices.USD.month = 700;
  await site.server.configure({ pricing: { plans } });
  onTestFinished(() => site.server.configure());
  await page.clock.fastForward(MINUTE);
  await page.getByRole("heading", { name: "Only $7.00" }).waitFor();
  expect(await page.title()).toContain("From $7.00");
  expect([await page.locator("[name=email]").inputValue(), traffic.loads]).toEqual([
    "half@typed",
    [],
  ]);
});

test("a page without an offer never asks by the clock", async () => {
  const { page, checks } = await openTab("/prices");
  await page.evaluate(() => window.site.navigate("/story"));
  await page.clock.fastForward(10 * MINUTE);
  await settled(page);
  expect(checks).toEqual([]);
});

test("a sale that ends without a connection leaves a heading and the plans, and says what is missing", async () => {
  await site.server.configure({ campaigns: { campaigns: [createCampaign(HOUR)] } });
  onTestFinished(() => site.server.configure());
  const { page, prices } = await openTab("/deals");
  await page.route("**/*", (route) => route.abort());
  await page.clock.fastForward(2 * HOUR);
  await page.getByRole("heading", { level: 1, name: "This offer has ended" }).waitFor();
  expect(await page.locator(".shop").getByRole("alert").innerText()).toMatch(/need a connection/);
  expect([await prices(), await page.locator(".plan:visible").count()]).toEqual([[], 2]);

  await page.unroute("**/*");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(prices).toEqual(["$4.50", "$10.50"]);
});

test("a sale that is extended is not called ended when its page cannot be fetched", async () => {
  const run = (duration) =>
    site.server.configure({ campaigns: { campaigns: [createCampaign(duration)] } });
  await run(HOUR);
  onTestFinished(() => site.server.configure());
  const { page, setHidden } = await openTab("/deals");
  await page.route(pageDataPattern("/deals"), (route) => route.fulfill({ status: 503 }));
  await run(2 * HOUR);
  await setHidden(false);
  await page.locator(".outdated").waitFor();
  expect(await page.locator("h1").innerText()).toBe("Current offers need a connection");
});

test("a tab follows a page that was redirected with its sale, unless that would lose text", async () => {
  await site.server.configure({ campaigns: { campaigns: [createCampaign(HOUR)] } });
  onTestFinished(() => site.server.configure());
  const [idle, typing] = [await openTab("/deals"), await openTab("/teams")];
  await typing.page.locator("[name=company]").fill("Half typed");
  const redirects = ["/deals", "/teams"].map((from) => ({ from, to: "/prices", status: 302 }));
  await site.server.configure({ redirects: { redirects } });

  await typing.setHidden(false);
  await typing.page.locator(".outdated").waitFor();
  await idle.setHidden(false);
  await idle.page.waitForURL("**/prices");
  expect(await typing.page.locator("[name=company]").inputValue()).toBe("Half typed");
});
