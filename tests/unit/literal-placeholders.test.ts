import * as fc from "fast-check";
import { expect, test } from "vitest";
import { escapePlaceholders, fillPlaceholders } from "#domain/text/placeholders.ts";
import { compileDocuments, prose } from "../support/documents.ts";

const read = async ({ value }, key) => JSON.parse(await value.entries.byKey.get(key).produce());

test("a placeholder can be written literally in prose, code and YAML", async () => {
  const compiled = await compileDocuments({
    "content/pages/new.yaml": prose("{{literal:user}} at {{domain}}"),
    "content/blog/post.md": `---
title: {{literal: domain }} explained
description: About it.
date: 2020-01-01
category: guides
author: Web team
---
Use {{literal:user}} and \`{{literal:domain}}\`.

    https://{{literal:domain}} is https://{{domain}}
`,
    "content/navigation.yaml":
      "{ header: [], signIn: /, getStarted: /, footer: [], legal: [], categories: [guides] }",
  });
  expect(compiled.problems).toEqual([]);
  const { articles, pages } = compiled.value.release;
  const article = await read(compiled, articles.post);
  expect(article.title).toBe("{{ domain }} explained");
  expect(article.html).toContain("Use {{user}} and <code>{{domain}}</code>.");
  expect(article.html).toContain("https://{{domain}} is https://loft.test");
  const page = await read(compiled, pages["/new"].keys.en);
  expect(page.sections[0].text.html).toBe("<p>{{user}} at loft.test</p>");
});

test("any text comes back unchanged once it is escaped", () => {
  const piece = fc.constantFrom("{{", "}}", "{", "literal:", "domain", " ", "{{domain}}");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      expect(fillPlaceholders(escapePlaceholders(text), { domain: "loft.test" })).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});
