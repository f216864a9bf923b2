import { expect, test } from "vitest";
import { siteForFile } from "../support/browser.ts";
import {
  button,
  connectApi,
  field,
  findReview,
  findViolations,
  openConsole,
  readText,
} from "../support/console.ts";
import { createPage, openFile, publishDraft, waitUntilSaved } from "../support/editor.ts";

const site = siteForFile();

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const menu = (page) => page.getByRole("navigation", { name: "Console" });
const dialog = (page) => page.getByRole("dialog").last();
const hasState = (page, state) =>
  page.locator(".launch-heading .badge", { hasText: state }).waitFor();
const visit = async (path) => (await fetch(site.server.origin + path)).text();

/** Nobody waits for the time to come: it is moved to the past, and the site's own job does the rest. */
async function letTimeCome() {
  await site.server.db
    .prepare("UPDATE launches SET time = ? WHERE state = 'scheduled'")
    .bind(Date.now() - 1)
    .run();
  await site.server.runCron();
}

async function confirm(page, opener, action) {
  await button(page, opener).click();
  await button(dialog(page), action).click();
  await dialog(page).waitFor({ state: "detached" });
}

async function addReviewed(page) {
  const changes = await readText(findReview(page).getByRole("list", { name: "Changes" }));
  await button(page, "Add to Black Friday").click();
  await findReview(page).waitFor({ state: "detached" });
  return changes;
}

test("Black Friday's page, prices and campaign are scheduled as one, previewed, go live and are undone", async () => {
  const { page, problems } = await openConsole(site, "launches", { timezoneId: "Europe/Berlin" });
  await button(page, "New launch").click();
  await field(page, "Name of the launch").fill("Black Friday");
  await page.keyboard.press("Enter");

  await button(page, "Page or article").click();
  await link(page, "New page").click();
  await dialog(page).getByLabel("Title").waitFor();
  await createPage(page, { title: "Black Friday", template: "Text page" });
  await link(page, "See the launch").click();

  await link(page.getByRole("group", { name: "Add to the launch" }), "Campaign").click();
  await button(page, "New campaign").click();
  const campaign = {
    Name: "friday",
    Start: "2020-01-01T00:00",
    End: "2099-12-01T00:00",
    Coupon: "BF",
  };
  for (const [label, value] of Object.entries(campaign)) await field(page, label).fill(value);
  await button(page, "Review changes").click();
  await addReviewed(page);

  // One price comes from the live screen's review, and the next builds on it within the launch.
  await link(menu(page), "Prices").click();
  const yearly = field(page, "USD yearly");
  await yearly.first().fill("27.77");
  await button(page, "Review changes").click();
  await button(page, "Add to a launch").click();
  await button(page, "Continue").click();
  await addReviewed(page);
  expect(await yearly.first().inputValue()).not.toBe("27.77");
  await link(page, "See the launch").click();
  await link(page, "Edit: Prices").click();
  await page.reload();
  expect(await yearly.first().inputValue()).toBe("27.77");
  await yearly.first().fill("26.66");
  await button(page, "Review changes").click();
  expect(await addReviewed(page)).toMatch(/27\.77.*26\.66/);
  await link(page, "Back to the launch").click();

  await button(page, "Schedule").click();
  await field(page, "Time zone").selectOption("America/New_York");
  await field(page, "Goes live on").fill("2099-03-08T02:30");
  await page.getByText("does not exist in America/New_York").waitFor();
  await field(page, "Goes live on").fill("2099-11-27T09:00");
  await button(dialog(page), "Schedule").click();
  await page.getByText("Goes live on 27 Nov 2099, 09:00 New York").waitFor();
  expect(await findViolations(page)).toEqual([]);

  /** Which of its three parts someone is shown. */
  async function findParts(read) {
    const [own, prices] = [await read("/black-friday"), await read("/prices")];
    return [
      /<h1[^>]*>Black Friday/.test(own),
      prices.includes("$26.66"),
      prices.includes('data-campaign="friday"'),
    ];
  }
  await button(page, "Preview").click();
  const colleague = await site.visitor();
  await colleague.page.goto(await field(page, "Preview link").inputValue());
  await button(page, "Close").click();
  expect(colleague.page.url()).toContain("/black-friday");
  expect(await readText(colleague.page.locator(".preview-bar"))).toContain("2099-11-27 14:00 UTC");
  const preview = async (path) => (await colleague.page.goto(path)).text();
  expect(await findParts(preview)).toEqual([true, true, true]);
  expect(await findParts(visit)).toEqual([false, false, false]);

  await letTimeCome();
  await expect.poll(() => findParts(visit)).toEqual([true, true, true]);
  await page.reload();
  await hasState(page, "Live");
  await confirm(page, "Undo the launch", "Undo");
  await hasState(page, "Undone");
  await expect.poll(() => findParts(visit)).toEqual([false, false, false]);
  expect(problems.filter((problem) => !problem.includes("404"))).toEqual([]);
});

test("a launch that fails is noticed on another screen, and goes live once its conflicts are settled", async () => {
  const api = connectApi(site);
  const { id } = await api.call("createLaunch", { name: "Spring" });
  async function edit(words, seats, launch = "") {
    const { text, revision } = await api.call("file", { file: "pages/story.yaml", launch });
    const saved = { text: text.replace(/^title: .*/m, `title: ${words}`), baseRevision: revision };
    await api.call("saveFile", { file: "pages/story.yaml", ...saved, launch, publish: !launch });
    const pricing = await api.call("document", { name: "pricing", launch });
    const json = JSON.stringify({ ...JSON.parse(pricing.text), maxSeats: seats });
    await api.save("pricing", json, { baseRevision: pricing.revision, launch });
  }
  await edit("For spring", 70, id);
  await api.call("startLaunch", { id, time: Date.now() + 3_600_000 });
  await edit("Meanwhile", 90);
  await letTimeCome();

  const { page } = await openConsole(site, "consent");
  await link(
    page.getByRole("alert").filter({ hasText: "Spring did not go live" }),
    "See why",
  ).click();
  await page.getByRole("heading", { name: "2 problems to solve" }).waitFor();
  expect(await findViolations(page)).toEqual([]);
  for (const [title, side] of [
    ["Meanwhile", "launch"],
    ["Prices", "site"],
  ]) {
    await button(page, `Settle: ${title}`).click();
    await page.getByRole("radio", { name: `Keep the ${side}’s` }).check();
    await button(page, "Save this version").click();
    await dialog(page).waitFor({ state: "detached" });
  }
  await confirm(page, "Go live now", "Go live");
  await expect.poll(() => visit("/story")).toContain("For spring |");
  expect(JSON.parse((await api.document("pricing")).text).maxSeats).toBe(90);
});

test("the plans page is translated and goes live, and is marked when the English changes", async () => {
  const { page } = await openConsole(site, "translations");
  await link(page, "French").click();
  await link(page, "What it costs").click();
  const section = (name) => page.getByRole("group", { name, exact: true });
  const heading = field(section("Plans and prices"), "Title");
  await heading.focus();
  await page.keyboard.type("Choisissez une étagère");
  await field(section("Questions and answers"), "Question 2 › Question").fill("Qui demander ?");
  await waitUntilSaved(page);
  await publishDraft(page);

  await link(page, "Switch it on under Languages").click();
  await page.getByRole("switch", { name: "Français" }).click();
  await button(page, "Save and publish").click();
  await expect.poll(() => visit("/fr/prices")).toContain("Choisissez une étagère");

  await openFile(page, "Pages", "What it costs");
  await button(page, "Source").click();
  const source = page.locator(".source-text");
  const english = (await source.inputValue())
    .replace("Pick a shelf", "Pick your shelf")
    .replace(
      "  - type: faq",
      "  - { type: faq, title: Gifts, items: [{ question: Wrapped?, answer: Yes. }] }\n$&",
    );
  await source.fill(english);
  await publishDraft(page);

  await link(menu(page), "Translations").click();
  await link(page, "French").click();
  await page
    .getByRole("row", { name: /What it costs.*2 changes to check/ })
    .getByRole("link")
    .click();
  expect(await readText(page.getByRole("list", { name: "Changes" }))).toMatch(
    /^was Pick a shelf now Pick your shelf$/i,
  );
  expect(await findViolations(page)).toEqual([]);
  await button(page, "Still right: Title").click();
  await page.getByText("The English has changed").waitFor({ state: "detached" });
  await button(page, "Take over: Questions and answers").click();
  await field(section("Questions and answers").first(), "Title").fill("Cadeaux");
  await publishDraft(page);
  await expect.poll(() => visit("/fr/prices")).toMatch(/Cadeaux[^]*Qui demander/);
  await link(page, "Back to French").click();
  await page.getByRole("row", { name: /What it costs.*Up to date/ }).waitFor();
});

test("an Arabic interface text is found, checked for its placeholder, and saved as one line", async () => {
  const { page } = await openConsole(site, "translations/locales/ar/site.json");
  await field(page, "Search the texts").fill("sale.days");
  expect(await page.locator(".text-pair").count()).toBe(6);
  const few = field(page, "Days, for 3, 4, 5, 6 …");
  const old = await few.inputValue();
  await few.fill("أيام قليلة");
  await page.getByText("Keep {{count}} in the text.").waitFor();
  expect(await few.getAttribute("dir")).toBe("rtl");
  expect(await findViolations(page)).toEqual([]);
  await few.fill("{{count}} أيام فقط");
  await waitUntilSaved(page);
  const read = () => connectApi(site).call("file", { file: "locales/ar/site.json" });
  const { live } = await read();
  await expect
    .poll(async () => (await read()).text)
    .toBe(live.text.replace(old, "{{count}} أيام فقط"));
});
