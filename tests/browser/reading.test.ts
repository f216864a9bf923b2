import { createServer, request } from "node:http";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import { slowDown } from "../support/navigation.ts";
import { seed } from "../support/server.ts";

const site = siteForFile({ full: true });
const PHONE = { width: 390, height: 700 };

test("a print has no banner or menu, dark text, and its answers unfolded", async () => {
  const { page } = await site.visitor({ country: "DE" });
  await page.goto("/prices");
  const shown = () => page.locator(":is(.consent-banner, #menu, .footer nav):visible").count();
  const answers = () => page.locator("#faq details p:visible").count();
  expect([await shown(), await answers()]).toEqual([3, 0]);
  await page.emulateMedia({ media: "print" });
  expect(await shown()).toBe(0);
  expect(
    await page
      .locator("#faq details p")
      .first()
      .evaluate((answer) => answer.checkVisibility()),
  ).toBe(true);
  expect(await page.locator("main .picker .panel").evaluate((list) => list.checkVisibility())).toBe(
    false,
  );
  const color = await page
    .locator(".footer-legal p")
    .evaluate((line) => getComputedStyle(line).color);
  expect(Math.max(...color.match(/\d+/g).slice(0, 3))).toBeLessThan(100);
});

test("a picture that was never scrolled to is printed sharp, on a slow line too", async () => {
  const { page } = await site.visitor({ viewport: { width: 390, height: 200 } });
  const [script] = await Promise.all([
    page.waitForRequest(/\/images-.*\.js$/),
    page.goto("/newsroom"),
  ]);
  // Importing it again waits until it has run.
  await page.evaluate(`import("${script.url()}").then(() => {})`);
  const pictures = page.locator("[data-lazy] img");
  expect(await pictures.last().getAttribute("src")).toContain("_thumb_blur");
  await slowDown(page, 200);
  const pdf = (await page.pdf()).toString("latin1");
  const widths = pdf.match(/(?<=\/Subtype \/Image\s+\/Width )\d+/g).map(Number);
  expect(Math.min(...widths)).toBeGreaterThan(32);
});

test.each([false, true])(
  "no banner covers the settings page on a phone (scripts: %s)",
  async (javaScriptEnabled) => {
    const { page, cookies } = await site.visitor({
      country: "DE",
      viewport: PHONE,
      javaScriptEnabled,
      reducedMotion: "reduce",
    });
    await page.goto(javaScriptEnabled ? "/cookie-settings" : "/story");
    await slowDown(page, 150);
    if (!javaScriptEnabled) await page.locator(".consent-customize").click();
    await page.locator("main [name=analytics]").check();
    expect(await page.locator(".consent-banner").isVisible()).toBe(false);
    await page.locator("main [value=selection]").click();
    await expect.poll(async () => (await cookies()).consent).toMatch(/_AN/);
  },
);

test("in Arabic, a cookie's lifetime reads from the right, number first", async () => {
  const languages = seed("languages").languages.map((one) => ({ ...one, active: true }));
  await site.server.configure({ languages: { languages } });
  const { page } = await site.visitor();
  await page.goto("/ar/legal/cookies");
  const cell = page.locator("td:last-child", { hasText: /^\p{Nd}+ \p{L}/u }).first();
  const [number, unit] = await cell.evaluate(({ firstChild: text }) =>
    [0, text.length - 1].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(number).toBeGreaterThan(unit);
});

test("a visitor who holds an earlier site's service worker gets this site once its address is listed", async () => {
  const OLD_WORKER = `addEventListener("install", (event) => event.waitUntil(caches.open("old").then((cache) => cache.add("/"))));
    addEventListener("fetch", (event) => event.respondWith(caches.match("/")));`;
  let isReplaced = false;
  const host = createServer((incoming, response) => {
    const { url: path, method, headers } = incoming;
    if (isReplaced)
      return void incoming.pipe(
        request({ host: "127.0.0.1", port: site.server.port, path, method, headers }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        ).on("error", () => response.destroy()),
      );
    const isWorker = path.startsWith("/js/");
    response.writeHead(200, {
      "Content-Type": isWorker ? "text/javascript" : "text/html",
      "Service-Worker-Allowed": "/",
    });
    response.end(isWorker ? OLD_WORKER : "<h1>The old site</h1>");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void host.close().closeAllConnections());
  const { page } = await site.visitor({
    baseURL: `http://localhost:${host.address().port}`,
    serviceWorkers: "allow",
  });
  await page.goto("/");
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("/js/worker.js?v=3", { scope: "/" });
    await navigator.serviceWorker.ready;
  });
  isReplaced = true;
  await page.reload();
  expect(await page.locator("h1").textContent()).toBe("The old site");

  await site.server.configure({
    site: { oldServiceWorkers: ["https://old.example/js/worker.js?v=3"] },
  });
  await slowDown(page, 150);
  await page.reload();
  await page.locator(".header").waitFor();
  expect(await page.evaluate(() => caches.has("old"))).toBe(false);
  await page.waitForFunction(() =>
    navigator.serviceWorker.controller?.scriptURL.endsWith("/sw.js"),
  );
});
