import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import {
  readAddress,
  followLink,
  HOUR,
  recordEvents,
  createCampaign,
} from "../support/navigation.ts";

const site = siteForFile();

/** A line to the site that can really be cut. Emulation can miss a service worker's own requests. */
async function startLine() {
  const sockets = new Set();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(site.server.port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void server.close(cut()));
  return { baseURL: `http://localhost:${server.address().port}`, cut, mend: () => (isCut = false) };
}

/** The paths in each cache, the oldest first. */
const keptBy = (page) =>
  page.evaluate(async () => {
    const kept = {};
    for (const name of await caches.keys()) {
      const requests = await (await caches.open(name)).keys();
      kept[name] = requests.map(({ url }) => url.replace(location.origin, ""));
    }
    return kept;
  });

async function visitAndKeep(page, address) {
  await page.goto(address);
  await expect.poll(async () => (await keptBy(page)).pages).toContain(readAddress(page));
}

test("visited pages open offline, with no sale or answered banner, and online ones are fresh", async () => {
  await site.server.configure({ campaigns: { campaigns: [createCampaign(HOUR)] } });
  const { baseURL, cut, mend } = await startLine();
  const { page, cookies } = await site.visitor({ country: "DE", serviceWorkers: "allow", baseURL });
  const prices = () => page.locator(".price strong").allTextContents();
  await visitAndKeep(page, "/prices");
  expect(await prices()).toContain("€4.75");
  await page.getByRole("button", { name: "Reject", exact: true }).click();
  await expect.poll(cookies).toMatchObject({ consent_meta: expect.stringMatching(/^1\./) });

  await site.server.configure();
  await page.reload();
  expect(await prices()).toEqual(["€0.00", "€4.00", "€9.50"]);

  cut();
  await page.goto("/teams");
  expect([readAddress(page), await page.title()]).toEqual([
    "/teams",
    expect.stringMatching(/^No connection/),
  ]);
  await followLink(page, "/prices");
  await page.waitForURL("**/prices");
  expect(await prices()).toEqual(["€0.00", "€4.00", "€9.50"]);
  expect(await page.locator("[data-campaign], .consent-banner").count()).toBe(0);
  expect(await page.evaluate(() => getComputedStyle(document.body).margin)).toBe("0px");
  expect(await page.evaluate(() => site.consent.get().status)).toBe("rejected");

  expect(await page.locator("#saved-copy").innerText()).toMatch(/saved copy.* need a connection/);

  await page.goto("/prices?audience=business&seats=12");
  expect(await page.locator(".shop").getByRole("alert").innerText()).toMatch(/saved copy/);
  expect(await page.locator(":is(.price, .order, .switches):visible").count()).toBe(0);

  await page.goto("/teams");
  mend();
  await page.locator("[data-reload]").click();
  await page.getByRole("heading", { name: "A shelf for the whole studio" }).waitFor();
});

test("redirects and coupons pass through the worker, which keeps 30 pages and nothing private", async () => {
  const { page, cookies } = await site.visitor({ serviceWorkers: "allow" });
  await visitAndKeep(page, "/apps");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(async () => {
    const cache = await caches.open("pages");
    for (let at = 0; at < 29; at++) await cache.put(`/old-${at}`, new Response(""));
  });

  for (const address of ["/back-to-app", "/opt-out?token=abc", "/admin", "/gone"])
    await page.goto(address);
  await page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    for (const path of ["/back-to-app", "/admin", "/api/v1/preview", "/prices?preview=x"])
      active.postMessage({ path, prefix: "" });
    await Promise.all([fetch("/healthz"), fetch("/page-data/prices/page-data.json")]);
  });
  await visitAndKeep(page, "/en/prices/?coupon=FRIEND");
  expect([readAddress(page), (await cookies()).coupon]).toEqual(["/prices", "FRIEND"]);

  await expect.poll(async () => (await keptBy(page)).pages.length).toBe(30);
  const others = Object.values(await keptBy(page))
    .flat()
    .filter((path) => !/^\/(old-|media\/|assets\/(?!console))/.test(path));
  expect(others.toSorted()).toEqual(["/offline", "/prices"]);
});

test("the page hears of each state of the worker", async () => {
  const { page } = await site.visitor({ serviceWorkers: "allow" });
  const events = await recordEvents(page, "site:service-worker");
  const states = async () => (await events()).map(({ state }) => state);
  const told = page.waitForEvent("console", (message) => message.type() === "info");
  await visitAndKeep(page, "/apps");
  expect((await told).text()).toBe("Content is now available offline!");
  await expect.poll(states).toEqual(["installed", "activated"]);

  // An update reloads a page whose resources had failed.
  const reloading = page.waitForEvent("load");
  await page.evaluate(() => {
    dispatchEvent(new Event("vite:preloadError"));
    void navigator.serviceWorker.register("/sw.js?newer");
  });
  await reloading;
  expect((await states()).slice(2, 4)).toEqual(["update-ready", "activated"]);
});

test("a setting makes an installed worker remove itself and its caches", async () => {
  const { page } = await site.visitor({ serviceWorkers: "allow" });
  await visitAndKeep(page, "/apps");
  await site.server.configure({ site: { serviceWorker: false } });
  onTestFinished(() => site.server.configure());
  await page.reload();
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
    )
    .toBe(0);
  expect(await keptBy(page)).toEqual({});
});

test("a failed registration and a redundant worker are logged", async () => {
  const { page, context, problems } = await site.visitor({ serviceWorkers: "allow" });
  let body = "throw new Error('broken')";
  await context.route("**/sw.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await page.goto("/offline");
  await expect.poll(() => problems.join()).toContain("Error during service worker registration:");
  body = "oninstall = (event) => event.waitUntil(Promise.reject())";
  await page.reload();
  await expect.poll(() => problems).toContain("The installing service worker became redundant.");
});

test("an origin that is not secure gets a message and no worker", async () => {
  const { page, problems } = await site.visitor({ serviceWorkers: "allow" });
  await page.goto(`http://www.example.test:${site.server.port}/offline`);
  expect(problems).toEqual([
    "Service workers can only be used over HTTPS, or on localhost for development",
  ]);
});
