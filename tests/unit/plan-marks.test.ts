import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hasMark, listMarks, markPlaceholders, unmark } from "#domain/text/plan-marks.ts";
import { slugify } from "#domain/text/slug.ts";
import { compileDocuments, prose } from "../support/documents.ts";
import { check } from "../support/property.ts";

test("a mark keeps its name, and leaves the words around it alone", () => {
  const id = fc.stringMatching(/^[\w-]{1,64}$/);
  const field = fc.constantFrom("name", "yearPerMonth", "size.long", "size.per200kb");
  check(
    fc.property(fc.string(), id, field, fc.string(), (before, plan, part, after) => {
      const text = `${before} {{plan.${plan}.${part}}} ${after}`;
      const marked = markPlaceholders(text);
      expect([unmark(marked), listMarks(marked)]).toEqual([text, [`plan.${plan}.${part}`]]);
      expect(slugify(marked)).toBe(slugify(`${before} ${after}`));
    }),
  );
});

test("a sharing picture leaves out what it could not keep up to date", async () => {
  const { value, problems } = await compileDocuments({
    "content/pictures/tag.svg":
      '<svg viewBox="0 0 9 9"><title>A tag</title><text>Used<tspan> of {{plan.a.size}}</tspan></text><text>Only {{plan.a.year}}</text></svg>',
    "content/pages/deal.yaml": `title: ${"Now {{plan.a-rather-long-id.year}} ".repeat(6)}\ndescription: A deal.\nsections:\n  - { type: hero, title: A *good* deal, text: Yes, picture: tag }`,
  });
  expect(problems).toEqual([]);
  const card = value.cards.get("content/pages/deal.yaml");
  expect(card).toMatch(/>A good deal<.*<text>Used<\/text><\/g>/s);
  expect(hasMark(card)).toBe(false);
  expect(value.manifest.quotes["content/pages/deal.yaml"]).toContainEqual({
    name: "plan.a.year",
    path: ["sections", 0, "picture"],
  });
});

test("a title is too long by what it will show, and the consent texts take no plan", async () => {
  const { problems } = await compileDocuments({
    "content/pages/long.yaml": prose("Yes").replace("A page", `${"a".repeat(78)}{{plan.a.year}}`),
    "locales/en/consent.json": '{ "title": "{{plan.a.name}}" }',
  });
  expect(problems).toMatchObject([
    { file: "locales/en/consent.json", code: "unknown_placeholder" },
    { code: "too_big", path: ["title"], bound: { limit: 80, unit: "characters" } },
  ]);
});
