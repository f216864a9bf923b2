import { open, slowDown } from "./navigation.ts";

const LATENCY = 200;

/** Without `source`, which a later script adds, and which says nothing about what is ordered. */
export function readQuery(link) {
  const { source: _source, ...order } = Object.fromEntries(URL.parse(link)?.searchParams ?? []);
  return order;
}

/** A visitor on a page with plans, whose line is slow from then on. */
export async function visitShop(site, address, { prepare, ...options } = {}) {
  const visitor = await site.visitor(options);
  const { page } = visitor;
  await page.route(/^https:\/\/(pay|teams)\./, (route) =>
    route.fulfill({ contentType: "text/html", body: "<h1>Checkout</h1>" }),
  );
  await prepare?.(page);
  const traffic = await open(page, address, { hasScripts: options.javaScriptEnabled });
  await slowDown(page, LATENCY);
  const button = page.locator(".order").first();
  return {
    ...visitor,
    traffic,
    button,
    seats: page.locator("#plans-seats"),
    prices: () => page.locator(".price strong:visible").allTextContents(),
    terms: () => page.locator(".plan:has(.order) .terms").first().innerText(),
    /** What the first checkout link would order. */
    order: async () => readQuery(await button.getAttribute("href")),
    /** What the checkout was asked for. */
    async ordered() {
      await page.waitForURL(/^https:/);
      return readQuery(page.url());
    },
    async pickCurrency(name) {
      await page.locator("#currency-picker").click();
      await page.getByRole("button", { name }).click();
    },
  };
}
