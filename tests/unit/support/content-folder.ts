import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { inProject } from "#ops/project.ts";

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
    category: "how-to",
    author: "Support team",
    ...fields,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\n`);
  return `---\n${lines.join("")}---\n\n${body}\n`;
};

const SMALL_SITE = {
  "content/navigation.yaml": "{ header: [], signIn: /, getStarted: /, footer: [], legal: [] }",
  "content/pages/index.yaml": page("Home"),
  "content/pages/404.yaml": page("Missing", "visibility: noindex"),
  "content/pages/offline.yaml": page("Offline", "visibility: noindex"),
  "content/pages/cookie-settings.yaml": page("Cookies", "visibility: noindex"),
};

/** A temporary project folder with copies of these parts of the real one. */
export function copyOfProject(parts) {
  const root = mkdtempSync(join(tmpdir(), "content-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const part of parts) cpSync(inProject(part), join(root, part), { recursive: true });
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
  const root = copyOfProject([
    "content/brand.yaml",
    "content/catalogue.yaml",
    "locales/en",
    "kv-seed",
  ]);
  return writeFiles(root, { ...SMALL_SITE, ...files });
}
