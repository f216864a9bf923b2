import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";

const site = siteForFile();

test("a visitor from Germany accepts, and then sees a campaign that is written to KV", async () => {
  const { page, problems, cookies } = await site.visitor({ country: "DE" });
  await page.goto("/");
  await page.getByRole("button", { name: "Accept", exact: true }).click();
  await expect.poll(cookies).toMatchObject({
    consent: "accepted,ES_FU_AN_AD_ADUD_ADPE",
    consent_meta: expect.stringMatching(/^1\.[\da-f]{32}$/),
  });
  expect(await page.getByText("May we keep cookies?").isVisible()).toBe(false);
  expect(await page.locator("[data-campaign]").count()).toBe(0);

  await site.server.configure({
    campaigns: {
      campaigns: [{ id: "flash", startTimestamp: 0, endTimestamp: Date.now() + 3_590_000 }],
    },
  });
  await page.reload();
  const countdown = page.locator("[data-campaign=flash] [data-countdown]");
  const first = await countdown.textContent();
  expect(first).toMatch(/00:5\d:\d\d/);
  await expect.poll(() => countdown.textContent()).not.toBe(first);
  expect(problems).toEqual([]);
});
