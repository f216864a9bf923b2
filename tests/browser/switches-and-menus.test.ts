import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import { arrivedAt, pageDataPattern, hold, open, readScroll } from "../support/navigation.ts";
import { readQuery } from "../support/shop.ts";

const site = siteForFile();
const CHECKOUT = "[data-track-target=checkout]";

async function orderOn(page) {
  const href = await page.locator(CHECKOUT).first().getAttribute("href");
  return readQuery(href);
}

async function pickCurrency(page, name) {
  await page.locator("#currency-picker").click();
  await page.getByRole("button", { name }).click();
}

test.for([
  ["on", 0],
  ["off", 4],
])("period, currency, audience and seats switch with scripts %s", async ([scripts, loads]) => {
  const { page } = await site.visitor({ javaScriptEnabled: scripts === "on" });
  const traffic = await open(page, "/prices", { hasScripts: scripts === "on" });
  const order = () => expect.poll(() => orderOn(page));
  await page.locator("#plans-month").click();
  await order().toEqual({ plan: "solo", period: "1_month", currency: "USD" });
  await pickCurrency(page, "GBP");
  await order().toEqual({ plan: "solo", period: "1_month", currency: "GBP" });
  await page.locator("#plans-business").click();
  await page.locator("#plans-seats").fill("10");
  await page.locator("#plans-seats").press("Enter");
  await page.getByText("£1,200.00").first().waitFor();
  expect(await orderOn(page)).toMatchObject({ period: "1_year", currency: "GBP", seats: "10" });
  // The currency form posts, and is then sent back.
  expect(traffic.loads.filter((path) => path.startsWith("/prices"))).toHaveLength(loads);
});

test("a half-filled form, the typing and the scroll position survive a switch", async () => {
  const { page } = await site.visitor();
  await open(page, "/teams");
  const company = page.locator("[name=company]");
  await company.fill("Half typed");
  await page.locator("#plans-seats").clear();
  const top = await readScroll(page);
  await page.keyboard.type("2");
  await arrivedAt(page, "/teams?seats=2#plans");
  await expect.poll(() => orderOn(page)).toMatchObject({ seats: "2" });

  const release = await hold(page, pageDataPattern("/teams"));
  await page.keyboard.type("5");
  expect((await orderOn(page)).seats).toBe("25");
  release();
  await arrivedAt(page, "/teams?seats=25#plans");
  expect(await readScroll(page)).toBe(top);

  await pickCurrency(page, "EUR");
  await page.locator("#currency-picker:focus", { hasText: "EUR" }).waitFor();
  await page.locator("[data-track=business-contact-sales]").click();
  await arrivedAt(page, "/teams?seats=25#quote");
  expect(await company.inputValue()).toBe("Half typed");
});

const openMenus = (page) => page.locator("#menu details[open] summary").allTextContents();
const summary = (page, hasText) => page.locator("#menu summary", { hasText });

test("header menus open one at a time, and close on a click elsewhere, Escape and Tab", async () => {
  const { page } = await site.visitor();
  await page.goto("/offline");
  await summary(page, "Explore").click();
  await summary(page, "Work").click();
  expect(await openMenus(page)).toEqual(["Work"]);
  await page.mouse.click(5, 600);
  expect(await openMenus(page)).toEqual([]);

  await summary(page, "More").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  expect(await openMenus(page)).toEqual([]);
  expect(await page.locator(":focus").textContent()).toBe("More");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Tab");
  expect(await openMenus(page)).toEqual([]);
});

test("at 390 px the menu is a drawer, whose links can be hit below an open menu", async () => {
  const { page } = await site.visitor({ viewport: { width: 390, height: 844 } });
  const [drawer, button] = [page.locator("#menu"), page.locator(".wrap > .menu-button")];
  await page.goto("/offline");
  await button.click();
  await summary(page, "Explore").click();
  await page.keyboard.press("Escape");
  expect([await openMenus(page), await drawer.isVisible()]).toEqual([[], true]);
  await summary(page, "Explore").click();
  await drawer.getByRole("link", { name: "Prices" }).click();
  await arrivedAt(page, "/prices");
  expect(await drawer.isVisible()).toBe(false);

  await button.click();
  await drawer.getByRole("link").last().press("Tab");
  expect(await drawer.isVisible()).toBe(false);
});
