import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import { formVisitor } from "../support/form-page.ts";
import { arrivedAt, followLink, open, slowDown, traverse } from "../support/navigation.ts";

// Without the back/forward cache, which a browser may withhold at any time.
const site = siteForFile();

const readStorage = (page) =>
  page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));

test("a form is as it was left after its privacy link, a reload there, and Back", async () => {
  const { page, card, field, fill, open: openForm } = await formVisitor(site);
  await openForm("/teams");
  await slowDown(page, 200);
  await fill("sales");
  await card.getByRole("link").click();
  await page.waitForURL("**/legal/**");
  await page.reload();
  expect(await readStorage(page)).not.toContain("Okafor");
  await page.goBack();
  await expect.poll(() => field("name").inputValue()).toBe("Ada Okafor");
  expect(await field("country").inputValue()).toBe("DE");
});

test("a gated report's link is still there after another page and Back", async () => {
  const { page, button, thanks, fill, open: openForm } = await formVisitor(site);
  await openForm("/study");
  await slowDown(page, 200);
  await fill("report");
  await button.click();
  const link = await thanks.getByRole("link").getAttribute("href");
  await followLink(page, "/story");
  await thanks.waitFor({ state: "detached" });
  await traverse(page, -1);
  expect(await thanks.getByRole("link").getAttribute("href")).toBe(link);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    "token",
  );
  expect(page.url()).not.toContain("token");

  await page.goto("/robots.txt");
  await page.goBack();
  expect(await thanks.getByRole("link").getAttribute("href")).toBe(link);
});

test("an open answer stays open through Back and Forward, and a new visit starts afresh", async () => {
  const { page } = await site.visitor();
  const traffic = await open(page, "/prices");
  await slowDown(page, 200);
  const opened = page.locator("#faq details[open]");
  await page.locator("#faq summary").last().click();
  await page.evaluate(() => window.site.navigate("/story"));
  await traverse(page, -1);
  await opened.waitFor();
  await traverse(page, 1);
  await page.locator("#faq").waitFor({ state: "detached" });
  await page.evaluate(() => window.site.navigate("/prices"));
  await arrivedAt(page, "/prices");
  expect(await opened.count()).toBe(0);
  await traverse(page, -2);
  await opened.waitFor();
  expect(traffic.loads).toEqual([]);
});
