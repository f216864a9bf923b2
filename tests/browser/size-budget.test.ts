import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { inProject } from "#ops/project.ts";
import { siteForFile } from "../support/browser.ts";
import { arrivedAt, followLink, settled } from "../support/navigation.ts";

const site = siteForFile();
const { scripts, stylesheet } = inject("build");
const read = (path) => readFileSync(inProject("dist", "public", path), "utf8");
const REACT = /react\.transitional\.element/;

test("the script on every page is within 12,000 bytes gzip, with no zod, i18next or React", () => {
  const texts = scripts.map(read);
  expect(texts.reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThanOrEqual(12_000);
  expect(texts.join()).not.toMatch(/_zod|i18next/);
  expect(texts.join()).not.toMatch(REACT);
});

test("the stylesheet is within 15,000 bytes gzip", () => {
  expect(gzipSync(read(stylesheet)).length).toBeLessThanOrEqual(15_000);
});

test("without a banner, React loads only when the cookie settings are asked for", async () => {
  const { page } = await site.visitor();
  const loaded = [];
  page.on("request", (request) => loaded.push(new URL(request.url()).pathname));
  const hasReact = () => loaded.some((path) => path.endsWith(".js") && REACT.test(read(path)));
  await page.goto("/");
  await followLink(page, "/teams");
  await arrivedAt(page, "/teams");
  await settled(page);
  expect(hasReact()).toBe(false);
  await page.locator("footer").getByText("Cookie settings").click();
  await page.getByRole("dialog").waitFor();
  expect(hasReact()).toBe(true);
});
