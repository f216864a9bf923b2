import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import {
  connectApi,
  button,
  confirmSave,
  field,
  openConsole,
  openOperatorBrowser,
  published,
  reviewAndSave,
  findReview,
  saveThroughApi,
  readText,
} from "../support/console.ts";
import { ADMIN_TOKEN, seed } from "../support/server.ts";

const site = siteForFile();

test("an operator signs in by name, keeps an edit through an expired session, and signs out", async () => {
  const { page, context } = await openOperatorBrowser(site);
  await page.goto("/admin/consent#token=mistyped");
  expect(await readText(page.getByRole("alert"))).toBe("That is not the admin token.");
  expect(page.url()).not.toContain("mistyped");
  await field(page, "Admin token").fill(ADMIN_TOKEN);
  await field(page, "Your name").fill("Zoë");
  await page.keyboard.press("Enter");

  await field(page, "Days a choice lasts").fill("90");
  await context.clearCookies();
  await button(page, "Review changes").click();
  await field(page.getByRole("dialog", { name: "Sign in again" }), "Admin token").fill(ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  await confirmSave(page, "Legal asked for it");
  expect(await published(site, "consent")).toEqual({ ...seed("consent"), lifetimeDays: 90 });
  expect((await connectApi(site).history({ name: "consent" }))[0]).toMatchObject({
    author: "Zoë",
    note: "Legal asked for it",
  });

  await button(page, "Sign out").click();
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
});

test("of two operators who edit one revision, the second is told and neither edit is lost", async () => {
  const mara = (await openConsole(site, "campaigns", { name: "Mara" })).page;
  const jonas = (await openConsole(site, "campaigns", { name: "Jonas" })).page;
  await button(mara, "Edit: dark-week").click();
  await field(mara, "Coupon").fill("DARK2");
  // Jonas removes an earlier entry, so Mara's has moved in the list by the time she saves.
  await button(jonas, "Remove: thaw").click();
  await confirmSave(jonas);

  await button(mara, "Review changes").click();
  await mara.getByText("Jonas saved revision 2 while you were editing.").waitFor();
  expect(await readText(findReview(mara))).toMatch(/thaw removed/i);
  await button(mara, "Carry my edit over").click();
  await button(mara, "Save and publish").waitFor();
  expect(await confirmSave(mara)).toMatch(
    /^Campaigns › dark-week › Coupon before DARK45 after DARK2$/i,
  );
  const [first, second, third, last] = seed("campaigns").campaigns;
  const edited = [second, third, { ...last, coupon: "DARK2" }];
  expect((await published(site, "campaigns")).campaigns).toEqual(edited);

  await button(jonas, "Undo").click();
  await button(jonas, "Carry my edit over").click();
  await button(jonas, "Save and publish").waitFor();
  await confirmSave(jonas);
  expect((await published(site, "campaigns")).campaigns).toEqual([...edited, first]);
});

test("a save that lands during the review is told too, and the note is kept", async () => {
  const { page } = await openConsole(site, "integrations");
  await field(page, "Days a lead is kept").fill("365");
  await button(page, "Review changes").click();
  await field(page, "Note for the history").fill("One year");
  await saveThroughApi(site, "integrations", { timeoutMs: 3000 });
  await button(page, "Save and publish").click();
  await button(page, "Carry my edit over").click();
  expect(await field(page, "Note for the history").inputValue()).toBe("One year");
  await confirmSave(page);
  expect(await published(site, "integrations")).toMatchObject({
    submissionDays: 365,
    timeoutMs: 3000,
  });
});

test("an edit outlasts another screen and a lost connection, and a pending publication is shown until it is done", async () => {
  const { page } = await openConsole(site, "experiments");
  await field(page, "Running").check();
  await page.getByRole("link", { name: "Preview" }).click();
  await page.getByRole("link", { name: "Experiments Unsaved" }).click();

  const address = "**/admin/api/config/experiments";
  await page.route(address, (route) => route.abort());
  await button(page, "Review changes").click();
  await findReview(page).getByText("The site did not answer.").waitFor();
  await page.unroute(address);
  await button(page, "Try again").click();
  await button(page, "Save and publish").waitFor();

  // Local KV takes every write, so the answers are made to say that it did not.
  let isPending = true;
  await page.route(address, async (route) => {
    const response = await route.fetch();
    const pending = isPending ? { outcome: "pending", publication: "pending" } : {};
    await route.fulfill({ response, json: { ...(await response.json()), ...pending } });
  });
  await confirmSave(page);
  expect(await readText(page.getByRole("status"))).toContain("Publication is pending");
  await page.getByText("Revision 2 is pending.").waitFor();
  isPending = false;
  await page.getByText("It can take a minute to reach every visitor.").waitFor();
  expect((await published(site, "experiments")).experiments[0].active).toBe(true);
});

test("a document that was broken in KV is mended as JSON, and the history restores an earlier one", async () => {
  await connectApi(site).document("site");
  await site.server.kv.put("config:site", "{ broken");
  const { page } = await openConsole(site, "site");
  await page.getByText("The site cannot use all of what is stored.").waitFor();
  await button(page, "Edit as JSON").click();
  await field(page, "config:site").fill('{"version":1,"serviceWorker":false}');
  await reviewAndSave(page, "Mended");
  expect(await field(page, "Keep visited pages for offline use").isChecked()).toBe(false);

  await page.getByRole("link", { name: "See its history" }).click();
  await button(page, "Details: Site, revision 2").click();
  expect(await readText(page.getByRole("dialog").getByRole("list"))).toContain("{ broken");
  await page.keyboard.press("Escape");
  await button(page, "Restore: Site, revision 1").click();
  expect(await confirmSave(page)).toMatch(/Service worker before Off after On/i);
  expect(await published(site, "site")).toEqual(seed("site"));
  await page.getByRole("row", { name: /Site, revision 4.*Current/ }).waitFor();
});
