import { beforeAll, describe, expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import {
  readAddress,
  arrivedAt,
  pageDataPattern,
  followLink,
  hold,
  HOUR,
  open,
  recordEvents,
  createCampaign,
  readScroll,
  settled,
  stopClock,
  traverse,
} from "../support/navigation.ts";
import { startStandIn } from "../support/stand-in.ts";

const site = siteForFile();
const PLANS = "Pick a shelf";
const heading = (page) => page.locator("h1").textContent();
const measureTop = (page, selector) =>
  page.locator(selector).evaluate((element) => Math.round(element.getBoundingClientRect().top));
let elsewhere;

beforeAll(async () => {
  elsewhere = await startStandIn(() => ({ body: "Another site" }));
  await site.server.configure({
    campaigns: { campaigns: [createCampaign(HOUR)] },
    redirects: {
      redirects: [
        { from: "/cost", to: "/prices" },
        { from: "/questions", to: "/prices#faq" },
        { from: "/partner", to: `${elsewhere.origin}/landing` },
      ],
    },
  });
  return elsewhere.stop;
});

describe("a click on a link", () => {
  test("swaps page and head without a load, with one page view each", async () => {
    const { page, problems } = await site.visitor();
    const views = () =>
      page.evaluate(() =>
        dataLayer.filter(({ event }) => event === "page_view").map((view) => view.page_path),
      );
    const traffic = await open(page, "/");
    await expect.poll(views).toEqual(["/"]);
    await page.locator("#menu").getByRole("link", { name: "Prices" }).click();
    await arrivedAt(page, "/prices");

    expect(await heading(page)).toBe(PLANS);
    expect(await page.title()).toMatch(/^What it costs/);
    expect(await page.locator("[rel=canonical]").getAttribute("href")).toBe(page.url());
    await expect.poll(views).toEqual(["/", "/prices"]);
    expect(traffic.loads).toEqual([]);
    expect(problems).toEqual([]);
  });

  test("ends on the address that the edge would give", async () => {
    const { page, cookies } = await site.visitor();
    const traffic = await open(page, "/story");
    for (const [href, address] of [
      ["/cost?utm_source=news", "/prices?utm_source=news"],
      ["/apps/", "/apps"],
      ["/en/prices/?coupon=FRIEND", "/prices"],
      ["/en/", "/"],
    ]) {
      await followLink(page, href);
      await arrivedAt(page, address);
    }
    expect(await cookies()).toMatchObject({ coupon: "FRIEND" });
    expect(traffic.loads).toEqual([]);
  });

  test("leaves one working banner, menu and countdown for a visitor who has not chosen", async () => {
    const { page, problems, cookies } = await site.visitor({ country: "DE" });
    const traffic = await open(page, "/");
    for (const path of ["/blog", "/prices", "/apps"]) {
      await followLink(page, path);
      await arrivedAt(page, path);
    }
    // Each of these locators refuses more than one match.
    const countdown = page.locator("[data-countdown]");
    const first = await countdown.textContent();
    await expect.poll(() => countdown.textContent()).not.toBe(first);
    await page.locator("#menu").getByText("More").click();
    await page.locator("#menu").getByRole("link", { name: "Blog" }).click();
    await arrivedAt(page, "/blog");
    await page.getByRole("button", { name: "Reject", exact: true }).click();
    await expect.poll(cookies).toMatchObject({ consent: "rejected,ES" });
    await page.locator(".consent-banner").waitFor({ state: "hidden" });
    expect(traffic.loads).toEqual([]);
    expect(problems).toEqual([]);
  });

  test("by keyboard moves the focus to the new page and announces its title", async () => {
    const { page } = await site.visitor();
    await page.goto("/");
    await page.locator("#menu").getByRole("link", { name: "Prices" }).press("Enter");
    await arrivedAt(page, "/prices");
    expect(await page.locator("#announcer[aria-live]").textContent()).toBe(await page.title());
    expect(await page.locator(":focus").getAttribute("id")).toBe("main");
    await page.keyboard.press("Tab");
    expect(await page.locator("main :focus").textContent()).toBe("Personal");
  });
});

describe("scrolling", () => {
  test("starts at the top or the fragment, and Back and Forward bring the position back", async () => {
    const { page } = await site.visitor();
    await page.goto("/story");
    await page.evaluate(() => scrollTo(0, 700));

    for (const href of ["/prices#faq", "/questions", "/cost#faq"]) {
      await followLink(page, href);
      await arrivedAt(page, "/prices#faq");
      expect(await measureTop(page, "#faq")).toBe(80);
      expect(await page.locator(":focus").getAttribute("id")).toBe("faq");
      await page.goBack();
      await expect.poll(() => readScroll(page)).toBe(700);
      expect(await heading(page)).not.toBe(PLANS);
    }

    await followLink(page, "/prices");
    await arrivedAt(page, "/prices");
    expect(await readScroll(page)).toBe(0);
    await page.evaluate(() => scrollTo(0, 300));
    await followLink(page, "#faq");
    await expect.poll(() => measureTop(page, "#faq")).toBe(80);
    await page.goBack();
    await expect.poll(() => readScroll(page)).toBe(300);
    await page.goBack();
    await expect.poll(() => readScroll(page)).toBe(700);
    await page.goForward();
    await expect.poll(() => readScroll(page)).toBe(300);
  });

  test("survives a reload, and a return from another site to an earlier page", async () => {
    const { page } = await site.visitor();
    await page.goto("/story");
    await page.evaluate(() => scrollTo(0, 700));
    await page.waitForFunction(() => history.state.top === 700);
    await page.reload();
    await expect.poll(() => readScroll(page)).toBe(700);

    await page.waitForFunction(() => history.scrollRestoration === "manual");
    await followLink(page, "/prices");
    await arrivedAt(page, "/prices");
    await page.goto(elsewhere.origin);
    await traverse(page, -2);
    await page.waitForURL("**/story");
    await expect.poll(() => readScroll(page)).toBe(700);
  });
});

describe("a slow navigation", () => {
  test("shows a progress bar and sends an event after one second", async () => {
    const { page } = await site.visitor();
    const delays = await recordEvents(page, "site:delayed-load");
    const bar = () => page.evaluate(() => getComputedStyle(document.body, "::before").height);
    await stopClock(page);
    await page.goto("/story");
    const release = await hold(page, pageDataPattern("/prices"));
    await followLink(page, "/prices");

    await page.clock.runFor(999);
    expect([await delays(), await bar()]).toEqual([[], "auto"]);
    await page.clock.runFor(1);
    expect([await delays(), await bar()]).toEqual([[{ path: "/prices" }], "3px"]);
    release();
    await arrivedAt(page, "/prices");
    expect(await bar()).toBe("auto");
  });

  test("gives way to a later click", async () => {
    const { page } = await site.visitor();
    const traffic = await open(page, "/story");
    const release = await hold(page, pageDataPattern("/prices"));
    await followLink(page, "/prices");
    await followLink(page, "/apps");
    await arrivedAt(page, "/apps");
    release();
    await settled(page);
    expect([readAddress(page), traffic.loads]).toEqual(["/apps", []]);
    await page.goBack();
    await arrivedAt(page, "/story");
  });
});

describe("the browser itself loads", () => {
  test("a PDF, a redirect to another origin, and a page whose address may hold a token", async () => {
    const { page } = await site.visitor();
    const traffic = await open(page, "/story");
    await page.route("**/media/terms.pdf", (route) => route.fulfill({ status: 204 }));
    await followLink(page, "/media/terms.pdf");
    await expect.poll(() => traffic.loads).toEqual(["/media/terms.pdf"]);

    await followLink(page, "/partner");
    await page.waitForURL(`${elsewhere.origin}/landing`);
    for (const address of ["/opt-out?token=abc", "/back-to-app"]) {
      await page.goto("/story");
      await followLink(page, address);
      await page.waitForURL(`**${address}`);
      expect(traffic.loads.at(-1)).toBe(address);
    }
    expect(traffic.data).toEqual(["/partner", "/back-to-app"]);
  });

  test("a link that is opened in a new tab", async () => {
    const { page, context } = await site.visitor();
    await page.goto("/story");
    const opening = context.waitForEvent("page");
    await page.locator("#menu [href='/prices']").click({ modifiers: ["ControlOrMeta"] });
    await (await opening).waitForURL("**/prices");
    expect(readAddress(page)).toBe("/story");
  });
});
