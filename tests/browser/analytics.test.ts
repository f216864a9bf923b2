import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { errors } from "#domain/fixed-names.ts";
import { siteForFile } from "../support/browser.ts";
import {
  afterPaint,
  button,
  choose,
  findModal,
  openSettings,
  RECORDED,
} from "../support/consent.ts";
import { seed } from "../support/server.ts";
import { startStandIn } from "../support/stand-in.ts";

const site = siteForFile({ variables: { CONSOLE_HOST: "console.example.test" } });
const STORAGES =
  "functionality_storage analytics_storage ad_storage ad_user_data ad_personalization";
const everyStorage = (grant) =>
  Object.fromEntries(STORAGES.split(" ").map((name) => [name, grant]));
const [GRANTED, DENIED] = [everyStorage("granted"), everyStorage("denied")];
/** As careless as a tag can be: it sets its cookies whatever the consent says. */
const TAG = `for (const name of ["_ga", "_gcl_au"]) document.cookie = name + "=1; Path=/; Domain=example.test";`;

/** The one complaint that a page on a named host without HTTPS has. */
const INSECURE = [errors.insecureServiceWorker];

let tags;
beforeAll(async () => {
  tags = await startStandIn(() => ({ headers: { "Content-Type": "text/javascript" }, body: TAG }));
});
afterAll(() => tags.stop());
beforeEach(() => void (tags.requests.length = 0));

const asked = () => tags.requests.map(({ url }) => url.pathname + url.search);
const siteOrigin = () => `http://www.example.test:${site.server.port}`;

/** The data layer as Google's tag reads it: a command is an `arguments` object, never an array. */
const readDataLayer = (page) =>
  page.evaluate(() =>
    window.dataLayer.map((entry) => {
      if (Array.isArray(entry)) throw new Error("An array was pushed, which the tag would ignore");
      return String(entry) === "[object Arguments]" ? [...entry] : entry;
    }),
  );
const readEvents = async (page, name) =>
  (await readDataLayer(page)).flatMap((entry) => {
    if (entry.event === name) return [entry];
    return entry[0] === "event" && entry[1] === name ? [entry[2]] : [];
  });
const outline = (entry) =>
  entry.event ?? entry.filter((part) => typeof part === "string").join(" ");

async function arrive(path, { referer, ...options } = {}) {
  const visitor = await site.visitor({ baseURL: siteOrigin(), ...options });
  const requests = [];
  visitor.context.on("request", (request) => requests.push(request.url()));
  await visitor.page.goto(path, { referer });
  await afterPaint(visitor.page);
  return { ...visitor, requests };
}

async function follow(page, name, path) {
  await page.locator(".header").getByRole("link", { name, exact: true }).click();
  await page.waitForURL(path);
  await afterPaint(page);
}

describe("with a tag manager, an analytics tag, a pixel and an experiment", () => {
  beforeAll(() =>
    site.server.configure({
      integrations: {
        tagOrigin: tags.origin,
        tagManager: { id: "GTM-TEST" },
        analyticsTag: { id: "G-TEST" },
        pixel: { url: `${tags.origin}/pixel.gif` },
        linkerDomains: ["vpn.example.test"],
      },
      experiments: { experiments: [{ ...seed("experiments").experiments[0], active: true }] },
    }),
  );

  test("nothing optional is asked for or stored before a choice, or after Reject", async () => {
    const { page, cookies, requests } = await arrive("/?gclid=click", { country: "DE" });
    await page.keyboard.press("End");
    await follow(page, "Prices", "/prices");
    expect(await cookies()).toEqual({ consent: "ignored,ES" });

    await choose(page, "Reject");
    await follow(page, "Apps", "/apps");
    expect((await readDataLayer(page)).filter(Array.isArray)).toEqual([
      ["consent", "default", DENIED],
      ["consent", "update", DENIED],
    ]);
    await page.reload();
    await afterPaint(page);
    expect(await cookies()).toEqual({
      consent: "rejected,ES",
      consent_meta: RECORDED,
      cookieconsent_status: "dismiss",
    });
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    expect(
      requests.filter((url) => !url.startsWith(siteOrigin()) || /v1\/events/.test(url)),
    ).toEqual([]);
    expect(asked()).toEqual([]);
  });

  test("after Accept the tag hears the default, the update, its settings and then the queue", async () => {
    const { page, cookies, problems } = await arrive("/story?email=a%40b.c&utm_source=news", {
      country: "DE",
      referer: `${siteOrigin()}/teams?phone=123&seats=5`,
    });
    await choose(page, "Accept");
    await expect.poll(cookies).toMatchObject({ _ga: "1" });
    await expect
      .poll(() => asked().toSorted())
      .toEqual(["/gtag/js?id=G-TEST", "/gtm.js?id=GTM-TEST"]);

    const layer = await readDataLayer(page);
    expect(layer.slice(0, 11).map(outline).join(", ")).toBe(
      "consent default, cookie_consent, consent update, cookie_consent, set, set linker, js, config G-TEST, gtm.js, set, event page_view",
    );
    expect([layer[0][2], layer[2][2]]).toEqual([DENIED, GRANTED]);
    expect(layer[3]).toEqual({
      event: "cookie_consent",
      action: "update",
      consent_settings: GRANTED,
      consent_status: "accepted",
      lib_version: "4.1.3",
      storages: "FU_AN_AD",
      source_id: 3,
    });
    expect(layer[7][2]).toEqual({
      send_page_view: false,
      linker: { domains: ["vpn.example.test"], accept_incoming: true },
      cookie_domain: "example.test",
    });
    expect(layer[10][2]).toMatchObject({
      page_location: `${siteOrigin()}/story?utm_source=news`,
      page_referrer: `${siteOrigin()}/teams?seats=5`,
      source_id: 3,
    });
    expect(JSON.stringify(layer)).not.toMatch(/email=|phone=/);
    await expect.poll(() => problems).toEqual(INSECURE);
  });

  test("each page and each way back sends one page view and one pixel, until withdrawal", async () => {
    const { page, cookies } = await arrive("/en");
    const home = await page.title();
    await follow(page, "Prices", "/prices");
    const plans = await page.title();
    await page.goBack();
    await expect.poll(() => page.title()).toBe(home);
    await afterPaint(page);
    await page.evaluate(() => window.site.navigate("/?same=page"));
    await afterPaint(page);

    const { experiment, nextbid } = await cookies();
    expect(experiment).toMatch(/^home\./);
    expect(await readDataLayer(page)).toContainEqual(["set", { experiment }]);
    expect(await readEvents(page, "page_view")).toMatchObject([
      { page_path: "/", page_title: home, experiment },
      { page_path: "/prices", page_title: plans, experiment },
      { page_path: "/", page_title: home, page_referrer: `${siteOrigin()}/prices` },
    ]);
    await expect
      .poll(() => asked().filter((address) => address.startsWith("/pixel")))
      .toEqual(
        ["%2F", "%2Fprices", "%2F"].map((path) => `/pixel.gif?id=${nextbid}&page_path=${path}`),
      );

    await openSettings(page);
    await choose(page, "Reject all");
    await findModal(page).waitFor({ state: "detached" });
    expect((await readDataLayer(page)).slice(-2)).toMatchObject([
      ["consent", "update", DENIED],
      { consent_status: "rejected", storages: "" },
    ]);
    const before = asked();
    await follow(page, "Prices", "/prices");
    expect([asked(), await page.locator("script[src*=GTM]").count()]).toEqual([before, 0]);
    await expect.poll(async () => Object.keys(await cookies())).toHaveLength(3);
  });

  test("checkout links carry the landing page's parameters for the visit, as far as consent goes", async () => {
    const landing = "/?utm_source=news&gclid=click&li_fat_id=li";
    const { page, context, cookies } = await arrive(landing, { country: "DE" });
    await follow(page, "Prices", "/prices");
    const carried = async (tab = page) =>
      (await tab.locator("[data-track-target=checkout]").first().getAttribute("href")).match(
        /utm_source=news|gclid=click|li_fat_id=li/g,
      );
    const allow = (...categories) =>
      page.evaluate((some) => window.site.consent.choose("selection", some), categories);
    expect(await carried()).toBeNull();

    const everything = ["utm_source=news", "gclid=click", "li_fat_id=li"];
    await allow("analytics", "advertising");
    expect(await carried()).toEqual(everything);
    await page.reload();
    const secondTab = await context.newPage();
    await secondTab.goto("/prices");
    expect([await carried(), await carried(secondTab)]).toEqual([everything, everything]);

    await allow("analytics");
    expect(await carried()).toEqual(["utm_source=news"]);
    await allow();
    expect(await carried()).toBeNull();
    await expect.poll(async () => Object.keys(await cookies()).join()).not.toMatch(/utm_|click_/);
  });

  test("a page whose address holds a token runs no tag", async () => {
    const { page } = await arrive("/opt-out?token=secret");
    expect([asked(), await readEvents(page, "page_view")]).toEqual([[], []]);
  });
});

describe("with analytics storage always granted, and no tag", () => {
  beforeAll(() =>
    site.server.configure({
      consent: { tagAnalyticsStorage: "always-granted" },
      campaigns: { campaigns: [{ id: "flash", startTimestamp: 0, endTimestamp: 4e12 }] },
    }),
  );

  test("a refusal tells the tag that analytics storage is granted, and drops the queue", async () => {
    const { page } = await arrive("/story", { country: "DE" });
    await choose(page, "Reject");
    expect((await readDataLayer(page)).slice(2)).toMatchObject([
      ["consent", "update", { ...DENIED, analytics_storage: "granted" }],
      { event: "cookie_consent", consent_settings: DENIED },
    ]);
    await page.evaluate(() => window.site.consent.choose("accept"));
    expect(await readEvents(page, "page_view")).toEqual([]);
  });

  test("the queue holds toggles and other events, up to its bound, and drops faulty ones", async () => {
    const { page, problems } = await arrive("/story", { country: "DE" });
    await button(page, "Customize").click();
    for (const name of ["Advertising", "Advertising", "Analytics"])
      await page.getByRole("switch", { name }).click();
    await page.evaluate(() => {
      window.site.track("submit", { category: "Test", action: "No label" });
      for (let label = 1; label <= 100; label++)
        window.site.track("download", { category: "Test", action: "Fill", label });
    });
    await choose(page, "Confirm selection");
    const toggles = (await readEvents(page, "click")).map(
      ({ label, action }) => `${label} ${action}`,
    );
    expect(toggles).toEqual(["AD ON", "AD OFF", "AN ON"]);
    const { length } = await readEvents(page, "download");
    expect(length).toBeGreaterThan(40);
    expect(length).toBeLessThan(50);
    expect(await readEvents(page, "submit")).toEqual([]);
    await expect.poll(() => problems).toEqual(INSECURE);
  });

  test("shows, clicks, scrolling, downloads, searches and a missing page are reported and counted", async () => {
    const { page } = await arrive("/blog");
    await page.getByRole("searchbox").fill("backup");
    await page.keyboard.press("Enter");
    await page.waitForURL("/blog/search?q=backup");
    await follow(page, "Apps", "/apps");
    await page.evaluate(() => {
      addEventListener("click", (event) => event.preventDefault(), { once: true });
      document.querySelector("[data-track-target=mac]").click();
      scrollTo(0, document.body.scrollHeight);
    });
    await expect
      .poll(async () => (await readEvents(page, "scroll")).map((event) => event.percent_scrolled))
      .toEqual([25, 50, 75, 100]);
    await page.evaluate(() => window.site.navigate("/missing"));
    await afterPaint(page);

    expect(await readDataLayer(page)).toEqual(
      expect.arrayContaining(
        [
          { event: "show", action: "Show", label: "flash" },
          { event: "submit", category: "Blog Interactions", action: "Search" },
          { event: "click", action: "Main Menu", element_name: "download", section: "header" },
          { event: "download", category: "Main Interactions", label: "mac" },
          { event: "show", action: "Error - 404", label: "/missing" },
        ].map((fields) => expect.objectContaining({ ...fields, source_id: 3 })),
      ),
    );
    await expect
      .poll(async () => (await site.server.operator.reports(1)).downloads)
      .toContainEqual({ name: "mac", count: 1 });
  });

  test("seven timings are reported, under the page that was loaded", async () => {
    const { page } = await arrive("/story");
    const timings = async () =>
      new Set(
        (await readEvents(page, "timing_complete")).map(({ name, label }) => `${name} ${label}`),
      );
    await expect.poll(timings).toContain("FCP /story");
    // An interaction counts only if it takes a while.
    await page.evaluate(() =>
      addEventListener("click", () => {
        for (const end = performance.now() + 60; performance.now() < end;);
      }),
    );
    await follow(page, "Prices", "/prices");
    await expect
      .poll(async () => {
        await page.evaluate(() => {
          Object.defineProperty(document, "visibilityState", { value: "hidden" });
          document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        });
        return timings();
      })
      .toEqual(new Set("TTFB TTI FP FCP LCP CLS INP".split(" ").map((name) => `${name} /story`)));
  });
});
