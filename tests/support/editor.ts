import { button, field } from "./console.ts";

export const previewOf = (page) => page.frameLocator('iframe[title="Preview of the page"]');

/** The state under the editor's title, such as "Draft saved". */
export const showsState = (page, text) => page.locator(".save-state", { hasText: text }).waitFor();
export const waitUntilSaved = (page) => showsState(page, /^Draft saved/);

/** Goes to "Pages" or "Articles" through the menu. */
export async function openList(page, list) {
  await page.getByRole("navigation", { name: "Console" }).getByRole("link", { name: list }).click();
  await page.getByRole("table", { name: list }).waitFor();
}

export async function openFile(page, list, title) {
  await openList(page, list);
  await page.getByRole("searchbox").fill(title);
  await page.getByRole("table").getByRole("link", { name: title, exact: true }).click();
  await page.getByRole("heading", { level: 1, name: title }).waitFor();
}

/** On the open list. The address follows from the title. */
async function create(page, kind, title, template) {
  const dialog = page.getByRole("dialog");
  if (!(await dialog.isVisible())) await button(page, `New ${kind}`).click();
  await field(dialog, "Title").fill(title);
  if (template) await dialog.getByRole("radio", { name: template }).check();
  await button(dialog, "Create the draft").click();
  await page.getByRole("heading", { level: 1, name: title }).waitFor();
}

export const createPage = (page, { title, template }) => create(page, "page", title, template);
export const createArticle = (page, title) => create(page, "article", title);

export async function publishDraft(page, note = "") {
  await button(page, "Publish").click();
  await field(page, "Note for the history").fill(note);
  await button(page, "Publish now").click();
  await showsState(page, "Published");
}
