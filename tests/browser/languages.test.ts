import { beforeAll, describe, expect, test } from "vitest";
import { WIDGET_LANGUAGES } from "#domain/consent/language.ts";
import { siteForFile } from "../support/browser.ts";
import { findBanner, button, choose, findModal, untilHydrated } from "../support/consent.ts";
import { FIXTURE_SITE } from "../support/fixture-site.ts";
import { followLink, readAddress, slowDown } from "../support/navigation.ts";
import { seed } from "../support/server.ts";
import { readTexts } from "../support/text-keys.ts";

// Outside production, which is also where a faulty event throws.
const site = siteForFile({ production: false });
const readWidgetTexts = (folder) => readTexts(FIXTURE_SITE, folder, "consent");
const readLanguage = async (element) =>
  `${await element.getAttribute("lang")} ${await element.getAttribute("dir")}`;

describe("with Arabic switched on in KV", () => {
  beforeAll(() =>
    site.server.configure({
      languages: {
        languages: seed("languages").languages.map((entry) => ({
          ...entry,
          active: entry.default || entry.code === "ar",
        })),
      },
    }),
  );

  async function pick(page, title, path) {
    await page.locator("#language-picker").click();
    await button(page, title).click();
    await page.waitForURL(path);
  }

  test.each([
    ["on", true],
    ["off", false],
  ])("with scripts %s, a visitor switches to it, rejects, and switches back", async (_name, on) => {
    const { page, cookies, problems } = await site.visitor({
      country: "DE",
      javaScriptEnabled: on,
    });
    await page.goto("/prices?period=month");
    await pick(page, "العربية", "/ar/prices?period=month");
    for (const part of ["html", "main", ".consent-banner"])
      expect(await readLanguage(page.locator(part))).toBe("ar rtl");
    await choose(page, readWidgetTexts("ar").banner.reject);
    await findBanner(page).waitFor({ state: "hidden" });
    await expect.poll(cookies).toMatchObject({ consent: "rejected,ES", locale: "ar" });

    await page.goto("/tour");
    expect(new URL(page.url()).pathname).toBe("/ar/tour");
    expect(await readLanguage(page.locator("main"))).toBe("en ltr");
    await pick(page, "English", "/tour");
    await page.goto("/");
    expect([await readLanguage(page.locator("html")), problems]).toEqual(["en ltr", []]);
  });

  test("a link on a page from before the pick leads to the picked language", async () => {
    const { page } = await site.visitor();
    await page.goto("/ar/story");
    await page.evaluate(() => window.site.navigate("/ar/prices"));
    await slowDown(page, 200);
    await pick(page, "English", "/prices");
    await page.goBack();
    await followLink(page, "/ar/tour");
    await page.waitForURL("**/tour");
    await expect.poll(() => readLanguage(page.locator("html"))).toBe("en ltr");
    expect(readAddress(page)).toBe("/tour");
  });

  test("the picker keeps a swapped-in page, replaces its history entry and sends its event", async () => {
    const { page } = await site.visitor();
    const events = [];
    await page.exposeFunction("hear", (entry) => events.push(entry));
    await page.goto("/story");
    await page.evaluate(async () => {
      await window.site.navigate("/prices");
      window.dataLayer.push = (entry) => window.hear(entry);
    });
    const entries = await page.evaluate(() => history.length);
    await pick(page, "العربية", "/ar/prices");
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(events).toContainEqual(
      expect.objectContaining({ action: "Language Selected", label: "ar", page_path: "/prices" }),
    );
  });
});

describe("site.consent.setLanguage", () => {
  const setLanguage = (page, code) =>
    page.evaluate(
      (one) =>
        window.site.consent.setLanguage(one).catch((error) => `${error.name}: ${error.message}`),
      code,
    );
  const readTitle = (page) => findBanner(page).locator(".consent-title").innerText();

  async function arrive() {
    const visitor = await site.visitor({ country: "DE" });
    const requests = [];
    visitor.page.on("request", (request) => requests.push(new URL(request.url()).pathname));
    await visitor.page.goto("/story");
    await untilHydrated(visitor.page);
    return { ...visitor, requests };
  }

  test("loads i18next and a file only when called, closes the modal and shows the banner", async () => {
    const { page, requests } = await arrive();
    const loaded = () => requests.filter((path) => /translations|locales/.test(path));
    await button(page, "Customize").click();
    await findModal(page).waitFor();
    expect(loaded()).toEqual([]);

    for (const [code, folder, marks] of [
      ["he-IL", "he", "he rtl"],
      ["es-mx", "es_MX", "es-MX ltr"],
      ["nb", "no", "no ltr"],
      ["he", "he", "he rtl"],
    ]) {
      await setLanguage(page, code);
      await expect.poll(() => readLanguage(findBanner(page))).toBe(marks);
      expect(await readTitle(page)).toBe(readWidgetTexts(folder).banner.title);
    }
    expect([await findBanner(page).isVisible(), await findModal(page).count()]).toEqual([true, 0]);
    expect(loaded()).toEqual([
      expect.stringContaining("/assets/translations"),
      ...["he", "es_MX", "no"].map((folder) => `/locales/${folder}/consent.json`),
    ]);

    const warning = page.waitForEvent("console", (line) => line.text().includes("code cs"));
    await setLanguage(page, "cs");
    expect((await warning).text()).toContain("is not supported and cannot be resolved");
    await expect.poll(() => readTitle(page)).toBe("May we keep cookies?");
    expect(await setLanguage(page, "not a tag")).toMatch(/^RangeError/);
    expect(await setLanguage(page, 7)).toBe("TypeError: Locale must be a string");

    await choose(page, "Reject");
    await setLanguage(page, "fr");
    expect(await findBanner(page).count()).toBe(0);
  });

  test("retries five times, from 350 ms and doubling, and can be called again after failing", async () => {
    const { page, requests } = await arrive();
    // Notes each long wait instead of waiting it out.
    await page.evaluate(() => {
      const wait = setTimeout;
      window.delays = [];
      window.setTimeout = (work, delay) =>
        wait(work, delay % 350 === 0 && delay > 0 && window.delays.push(delay) ? 0 : delay);
    });
    let failures = 0;
    await page.route("**/locales/**", (route) =>
      ++failures % 2 ? route.abort() : route.fulfill({ status: 503 }),
    );
    expect(await setLanguage(page, "de")).toBe("Error: The de texts could not be loaded");
    expect(await page.evaluate(() => window.delays)).toEqual([350, 700, 1400, 2800, 5600]);
    expect(requests.filter((path) => path.startsWith("/locales"))).toHaveLength(6);
    expect(await readTitle(page)).toBe("May we keep cookies?");

    await page.unrouteAll();
    await setLanguage(page, "de");
    await expect.poll(() => readTitle(page)).toBe(readWidgetTexts("de").banner.title);
  });

  test("reads ten files at once at most, and the last call wins", async () => {
    const { page } = await arrive();
    // The fixture site has too few languages, so the English file stands in for all but Arabic.
    await page.route(/\/locales\/(?!ar\/)/, (route) =>
      route.fulfill({ json: readWidgetTexts("en") }),
    );
    await page.evaluate(() => {
      const send = fetch;
      window.reads = { open: 0, most: 0 };
      window.fetch = (...given) => {
        window.reads.most = Math.max(window.reads.most, ++window.reads.open);
        return send(...given).finally(() => window.reads.open--);
      };
    });
    await page.evaluate(
      (codes) => Promise.all([...codes, "ar"].map((code) => window.site.consent.setLanguage(code))),
      WIDGET_LANGUAGES,
    );
    expect(await page.evaluate(() => window.reads)).toEqual({ open: 0, most: 10 });
    await expect.poll(() => readTitle(page)).toBe(readWidgetTexts("ar").banner.title);
  });
});

test("outside production a faulty event throws", async () => {
  const { page } = await site.visitor();
  await page.goto("/story");
  const track = (name) => page.evaluate((one) => window.site.track(one, { action: "A" }), name);
  await expect(track("")).rejects.toThrow("Event name is missing");
  await expect(track("click")).rejects.toThrow("Analytics event is missing its category");
});
