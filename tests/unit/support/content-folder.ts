import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { FIXTURE_SITE } from "../../support/fixture-site.ts";

export const page = (title, more = "") => `title: ${title}
description: About this page.
${more}
sections:
  - type: prose
    id: top
    title: Heading
    text: Some words.
`;

export const article = ({ body = "Some words.", ...fields } = {}) => {
  const all = {
    title: "An article",
    description: "About it.",
    date: "2021-03-04",
    category: "guides",
    author: "Support team",
    ...fields,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\n`);
  return `---\n${lines.join("")}---\n\n${body}\n`;
};

const SMALL_SITE = {
  "content/navigation.yaml":
    "{ header: [], signIn: /, getStarted: /, footer: [], legal: [], categories: [guides] }",
  "content/pages/index.yaml": page("Home"),
  "content/pages/404.yaml": page("Missing", "visibility: noindex"),
  "content/pages/offline.yaml": page("Offline", "visibility: noindex"),
  "content/pages/cookie-settings.yaml": page("Cookies", "visibility: noindex"),
};

/** A temporary folder with copies of these parts of the fixture site. */
export function copyFixtureSite(parts) {
  const root = mkdtempSync(join(tmpdir(), "content-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const part of parts) cpSync(join(FIXTURE_SITE, part), join(root, part), { recursive: true });
  return root;
}

export function writeFiles(root, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

/** The least that compiles, with `files` on top. */
export function createSmallSite(files = {}) {
  const root = copyFixtureSite([
    "content/brand.yaml",
    "content/catalogue.yaml",
    "locales/en",
    "kv-seed",
  ]);
  return writeFiles(root, { ...SMALL_SITE, ...files });
}
