import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import {
  arrivedAt,
  pageDataPattern,
  followLink,
  open,
  settled,
  stopClock,
} from "../support/navigation.ts";

const site = siteForFile();
const HOVER_INTENT = 65;

async function hover(page, href) {
  await page.evaluate((address) => {
    const link = Object.assign(document.createElement("a"), { href: address });
    document.querySelector("main").append(link);
    link.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
  }, href);
  await page.clock.runFor(HOVER_INTENT);
  await settled(page);
}

test("hovering fetches a page once, changes nothing, and saves the click its request", async () => {
  const { page, cookies } = await site.visitor();
  await stopClock(page);
  const traffic = await open(page, "/offline");
  // The page's own view sets this one, two frames after it is shown.
  await page.clock.runFor(HOVER_INTENT);
  await expect.poll(cookies).toHaveProperty("visit");
  const before = await cookies();
  const skipped = ["/prices?coupon=FRIEND", "/opt-out?token=abc", "/media/logo.svg"];
  for (const href of [...skipped, "/redirect?destination=windows", "/offline#main"])
    await hover(page, href);
  for (const href of ["/apps", "/cost", "/apps", "/cost"]) await hover(page, href);
  expect(traffic.prefetches).toEqual(["/apps", "/cost"]);
  expect(await cookies()).toEqual(before);

  await followLink(page, "/apps");
  await arrivedAt(page, "/apps");
  expect(traffic.data).toEqual([]);
  // The prefetch that met a redirect was thrown away.
  await followLink(page, "/cost");
  await arrivedAt(page, "/prices");
  expect(traffic).toMatchObject({ data: ["/cost", "/prices"], loads: [] });
});

test("a prefetch is dropped after 15 seconds, and when consent or currency changes", async () => {
  const { page } = await site.visitor({ country: "DE" });
  await stopClock(page);
  const traffic = await open(page, "/offline");
  const pickPounds = async () => {
    await page.locator("[name=currency][value=GBP]").evaluate((button) => button.click());
    await page.locator("#currency-picker", { hasText: "GBP" }).waitFor();
  };
  for (const [path, change] of [
    ["/apps", () => page.clock.fastForward(15_001)],
    ["/prices", () => page.evaluate(() => site.consent.choose("reject"))],
    ["/deals", pickPounds],
  ]) {
    const fetching = page.waitForResponse(pageDataPattern(path));
    await hover(page, path);
    await fetching;
    await change();
    await followLink(page, path);
    await arrivedAt(page, path);
    expect(traffic.data.at(-1)).toBe(path);
  }
});

test("nothing is prefetched on 2g or in save-data mode", async () => {
  const { page } = await site.visitor();
  await stopClock(page);
  const traffic = await open(page, "/offline");
  for (const [value, path] of [
    [{ effectiveType: "2g" }, "/prices"],
    [{ effectiveType: "slow-2g" }, "/blog"],
    [{ effectiveType: "4g", saveData: true }, "/teams"],
    [{ effectiveType: "3g" }, "/apps"],
  ]) {
    await page.evaluate((fields) => void Object.defineProperty(navigator, "connection", fields), {
      value,
      configurable: true,
    });
    await hover(page, path);
  }
  expect(traffic.prefetches).toEqual(["/apps"]);
});
