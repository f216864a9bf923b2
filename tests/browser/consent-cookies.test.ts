import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import {
  ALL_GRANTED,
  findBanner,
  choose,
  openSettings,
  RECORDED,
  readConsentStatus,
} from "../support/consent.ts";
import { settled, traverse } from "../support/navigation.ts";

const site = siteForFile({ backForwardCache: true });
const HOST = "www.example.test";
const PAGE = "/write";
const REFUSED = { consent: "rejected,ES", consent_meta: RECORDED, cookieconsent_status: "dismiss" };
const SCOPES = [
  { domain: HOST, path: "/" },
  { domain: `.${HOST}`, path: "/" },
  { domain: ".example.test", path: "/" },
  { domain: HOST, path: PAGE },
];

const on = (host, path = PAGE) => `http://${host}:${site.server.port}${path}`;
const inEveryScope = (...names) =>
  names.flatMap((name) => SCOPES.map((scope) => ({ name, value: "1", ...scope })));
const named = async (context, name) => (await context.cookies()).filter((one) => one.name === name);

test.each([
  ["by the browser alone", true, inEveryScope("_ga", "_ga_X1", "_gcl_au", "FPGCLAW", "nc")],
  ["by the Worker alone", false, inEveryScope("_ga", "_gcl_au").filter(({ path }) => path === "/")],
])("Reject removes tracking cookies in every scope, %s", async (_name, hasScripts, tracking) => {
  const { context, page, cookies } = await site.visitor({ javaScriptEnabled: hasScripts });
  await page.goto(on(HOST));
  await context.addCookies(tracking);
  if (hasScripts) await page.route("**/api/v1/consent", (route) => route.fulfill({ status: 503 }));
  await page.getByRole("button", { name: "Cookie settings" }).click();
  await choose(page, "Reject all");
  await expect.poll(cookies).toEqual({ ...REFUSED, ...(hasScripts && { consent_meta: "1" }) });
});

test("cookies are swept 20 ms after the last of several changes, by the consent stored then", async () => {
  const { context, page, cookies } = await site.visitor();
  await page.route("**/api/v1/consent", (route) => route.fulfill({ status: 503 }));
  await page.clock.install();
  await page.goto(on(HOST));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await context.addCookies(inEveryScope("_ga", "_gcl_au"));

  await page.evaluate(() => window.site.consent.choose("reject"));
  await page.clock.runFor(19);
  await page.evaluate(() => window.site.consent.choose("selection", ["analytics"]));
  await page.clock.runFor(19);
  expect(await cookies()).toMatchObject({ _ga: "1", _gcl_au: "1" });
  await expect.poll(() => page.clock.runFor(1).then(cookies)).not.toHaveProperty("_gcl_au");
  expect(await cookies()).toHaveProperty("_ga");
});

test.each([
  ["the late answer to an earlier acceptance", ["accept", "reject"], ALL_GRANTED],
  ["an acceptance from before a sister site's refusal", ["accept"], "rejected,ES"],
])("%s does not come back when saving fails", async (_name, choices, written) => {
  const { context, page, cookies } = await site.visitor({ country: "DE" });
  const held = [];
  await page.route("**/api/v1/consent", (route) => held.push(route));
  await page.goto(on(HOST));
  for (const [at, choice] of choices.entries()) {
    await page.evaluate((one) => window.site.consent.choose(one), choice);
    await expect.poll(() => held).toHaveLength(at + 1);
  }

  await context.addCookies([{ name: "consent", value: written, ...SCOPES[2] }]);
  await page.waitForFunction((value) => document.cookie.includes(value), written);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await readConsentStatus(page)).toBe("rejected");
  await held.at(-1).abort();
  await settled(page);
  await expect.poll(cookies).toEqual({ ...REFUSED, consent_meta: "1" });
});

test("a cookie that a tag rewrites as the page is left is gone after the next load", async () => {
  const { page, cookies } = await site.visitor();
  await page.addInitScript(() =>
    addEventListener("pagehide", () => {
      document.cookie = "_ga=late; Path=/; Domain=example.test";
      sessionStorage.rewrites = Number(sessionStorage.rewrites ?? 0) + 1;
    }),
  );
  const rewrites = () => page.evaluate(() => sessionStorage.rewrites).catch(() => {});
  await page.goto(on(HOST));
  await openSettings(page);
  await choose(page, "Reject all");
  await page.goto(on(HOST, "/story"));
  await expect.poll(rewrites).toBe("1");
  await expect.poll(cookies).toEqual(REFUSED);

  // No request reaches the Worker for a page from the back/forward cache.
  await traverse(page, -1);
  await expect.poll(rewrites).toBe("2");
  await expect.poll(cookies).toEqual(REFUSED);
});

test.each([
  [ALL_GRANTED, "rejected,ES"],
  ["rejected,ES", ALL_GRANTED],
])("of %s on the host and %s on its parent, the stricter wins", async (onHost, onParent) => {
  const { context, page } = await site.visitor({ country: "DE" });
  await context.addCookies([
    { name: "consent", value: onHost, ...SCOPES[0] },
    { name: "consent", value: onParent, ...SCOPES[2] },
    { name: "consent", value: ALL_GRANTED, ...SCOPES[3] },
  ]);
  await page.goto(on(HOST));
  expect(await readConsentStatus(page)).toBe("rejected");
  await openSettings(page);
  await choose(page, "Accept all");
  await expect
    .poll(() => named(context, "consent"))
    .toMatchObject([{ value: ALL_GRANTED, ...SCOPES[2] }]);
});

/** Browsers insist on HTTPS under .dev, so this stands in for the edge that ends it. */
async function relayToServer(route) {
  const request = route.request();
  const { pathname, search } = new URL(request.url());
  const response = await fetch(site.server.origin + pathname + search, {
    method: request.method(),
    headers: { ...(await request.allHeaders()), "MF-Original-URL": request.url() },
    body: request.postData() ?? undefined,
  });
  const cookies = response.headers.getSetCookie().join("\n");
  await route.fulfill({
    status: response.status,
    contentType: response.headers.get("Content-Type") ?? undefined,
    headers: cookies ? { "Set-Cookie": cookies } : {},
    body: Buffer.from(await response.arrayBuffer()),
  });
}

test.each([
  ["site.acct.workers.dev", "site.acct.workers.dev"],
  ["www.shop.co.uk", ".shop.co.uk"],
  ["localhost", "localhost"],
  ["127.0.0.1", "127.0.0.1"],
])("on %s the choice persists, in a cookie for %s", async (host, domain) => {
  const { context, page, cookies } = await site.visitor({ country: "DE" });
  const isSecure = host.endsWith(".dev");
  if (isSecure) await page.route("https://*/**", (route) => relayToServer(route).catch(() => {}));
  await page.goto(isSecure ? `https://${host}${PAGE}` : on(host));
  await choose(page, "Reject");
  await expect.poll(cookies).toEqual(REFUSED);
  await page.reload();
  expect(await findBanner(page).count()).toBe(0);
  const [cookie] = await named(context, "consent");
  expect(cookie).toMatchObject({ domain, secure: isSecure });
  expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(180);
});

test("a page from the back/forward cache and another tab follow a new choice", async () => {
  const { context, page } = await site.visitor({ country: "DE" });
  await page.addInitScript(() =>
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      const { dataset } = document.documentElement;
      setTimeout(() =>
        console.info(
          `Restored ${window.site.consent.get().status}, asking: ${"asking" in dataset}`,
        ),
      );
    }),
  );
  const other = await context.newPage();
  await other.goto(PAGE);
  await page.goto(PAGE);
  await page.goto("/story");
  await choose(page, "Accept");
  await findBanner(other).waitFor({ state: "detached" });
  expect(await readConsentStatus(other)).toBe("accepted");

  await openSettings(other);
  await choose(other, "Reject all");
  await expect.poll(() => readConsentStatus(page)).toBe("rejected");

  const restored = page.waitForEvent("console", (line) => line.text().startsWith("Restored"));
  await traverse(page, -1);
  expect((await restored).text()).toBe("Restored rejected, asking: false");
});

test("an implied acceptance lapses when the next page comes from where we ask", async () => {
  const { context, page, cookies } = await site.visitor();
  await page.goto(PAGE);
  await context.setExtraHTTPHeaders({ "MF-CF-Blob": JSON.stringify({ country: "DE" }) });
  await page.evaluate(() => {
    const denied = new Promise((resolve) => addEventListener("consent.analytics_denied", resolve));
    return Promise.all([denied, window.site.navigate("/story")]).then(() => {});
  });
  await findBanner(page).waitFor();
  await expect.poll(cookies).toEqual({ consent: "ignored,ES" });
});
