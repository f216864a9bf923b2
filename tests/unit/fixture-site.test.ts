import { expect, inject, test } from "vitest";
import { RELEASED_FORM_NAMES } from "#domain/forms/released-forms.ts";
import { DEFAULT_CATEGORIES, DEFAULT_LINKS } from "#domain/released-defaults.ts";

const { release, values } = inject("content");
const stored = new Map(values);
const sections = Object.values(release.pages).flatMap(
  ({ keys }) => JSON.parse(stored.get(keys.en)).sections,
);

test("the fixture site uses every form", () => {
  expect(new Set(sections.flatMap(({ form }) => form ?? []))).toEqual(new Set(RELEASED_FORM_NAMES));
});

test("none of its links and categories is a default, so a test that passes has read them from the content", () => {
  expect(
    Object.keys(DEFAULT_LINKS).filter((name) => release.links[name] === DEFAULT_LINKS[name]),
  ).toEqual([]);
  expect(release.categories.filter((name) => DEFAULT_CATEGORIES.includes(name))).toEqual([]);
});
