import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { splitArticle } from "#client/console/content/articles/parts.ts";
import { inProject } from "#ops/project.ts";
import { editEachWord, openText } from "../support/rich-text.ts";

const ARTICLES = readdirSync(inProject("content", "blog")).map((name) =>
  readFileSync(inProject("content", "blog", name), "utf8"),
);

test("every article opens wholly as rich text, and is written back byte for byte", () => {
  expect(ARTICLES.length).toBeGreaterThan(100);
  for (const article of ARTICLES) {
    const { body, join } = splitArticle(article);
    const opened = openText(body);
    expect(opened.document.children.map(({ type }) => type.name)).not.toContain("sourceBlock");
    expect(join({ body: opened.write(opened.document) })).toBe(article);
  }
});

test("changing one word of an article changes nothing else", () => {
  for (const { body } of ARTICLES.map(splitArticle))
    for (const { word, written } of editEachWord(body, 97))
      expect(written.replace("CHANGED", word)).toBe(body);
});
