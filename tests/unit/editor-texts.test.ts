import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mergeDrafts, splitMerge } from "#client/console/content/drafts/merge.ts";
import { compareTexts } from "#client/console/content/files/compare-texts.ts";
import { followSection } from "#client/console/content/shell/follow-section.ts";
import { locateProblem } from "#client/console/content/shell/locate-problem.ts";
import { check } from "../support/property.ts";

const changed = (pieces) => pieces.filter(({ isChanged }) => isChanged).map(({ text }) => text);

test("a difference marks the changed words, between the lines around them", () => {
  const [first, second, ...rest] = compareTexts(
    "a\nthe old shelf\nb\nc\n",
    "a\nthe new shelf\nb\nc\nd\n",
  );
  expect([first.above, changed(first.before), changed(first.after), first.below]).toEqual([
    "a",
    ["old"],
    ["new"],
    "b",
  ]);
  expect([second.above, second.before, changed(second.after), rest]).toEqual([
    "c",
    [],
    ["d\n"],
    [],
  ]);
});

test("texts that differ too much to compare are shown whole", () => {
  const [before, after] = ["a", "b"].map((letter) => `${letter}\n`.repeat(2000));
  expect(
    compareTexts(before, after).map((one) => [changed(one.before), changed(one.after)]),
  ).toEqual([[[before], [after]]]);
});

const PAGE = "title: {{brand}} news\nsections:\n  - type: hero\n    title: Hi\n  - type: cta\n";
const ARTICLE = "---\ntitle: Hi\ndate: never\n---\nText\n";

test.each([
  [PAGE, ["sections", 0, "title"], undefined, "    title: Hi"],
  [PAGE, ["sections", 1, "title"], undefined, "  - type: cta"],
  [PAGE, [], 2, "sections:"],
  [PAGE, ["description"], undefined, "title: {{brand}} news"],
  [ARTICLE, ["date"], undefined, "date: never"],
])("a problem leads to its line in the source: %#", (text, path, line, shown) => {
  expect(text.slice(...locateProblem(text, { path, line }))).toBe(shown);
});

test("two editors' changes all survive a merge, unless both changed one line", () =>
  check(
    fc.property(
      fc.array(fc.constantFrom("", "", "a", "a", "b", "b", "ab"), { minLength: 1, maxLength: 12 }),
      (editors) => {
        const write = (who) =>
          editors
            .map((by, at) => `field${at}: ${[...by].filter((one) => who.includes(one))}`)
            .join("\n");
        expect(mergeDrafts(write(""), write("a"), write("b"))).toBe(
          editors.includes("ab") ? undefined : write("ab"),
        );
      },
    ),
  ));

test.each([
  ["adds a field above it", "a new B c", "a new b c"],
  ["adds a field below it", "a B new c", "a b new c"],
  ["removes the field above it", "B c", "b c"],
  ["moves it", "a c d e B", "a c d e b"],
  ["removes that field", undefined, "a c"],
  ["splits that field in two", undefined, "a b1 b2 c"],
])("one editor rewrites a field while the other %s", (_, merged, other) => {
  const lines = (text) => text?.replaceAll(" ", "\n");
  const [base, ...sides] = ["a b c", "a B c", other].map(lines);
  expect([mergeDrafts(base, ...sides), mergeDrafts(base, ...sides.toReversed())]).toEqual([
    lines(merged),
    lines(merged),
  ]);
});

/** A capital letter is a section whose background was changed, and a + one that gained a field. */
const writePage = (sections) =>
  `sections:\n${sections
    .split(" ")
    .map(([name, added]) => {
      const [title, tone] = [name.toLowerCase(), /[A-Z]/.test(name) ? "dark" : "tint"];
      return `  - type: split\n    tone: ${tone}\n    title: ${title}\n${added ? "    id: new\n" : ""}`;
    })
    .join("\n")}`;

test.each([
  ["A b c", "b a c", "b A c"],
  ["a B c", "b c a", "B c a"],
  ["a b c+", "c a b", "c+ a b"],
  ["a+ b c", "b c A", "b c A+"],
  ["a B c", "b c", "B c"],
  ["a b c d", "c b a", "c b a d"],
  ["A b c", "b c", undefined],
])("a change stays with its section: %s and %s give %s", (one, other, merged) => {
  const [base, ...sides] = ["a b c", one, other].map(writePage);
  const expected = merged && writePage(merged);
  expect(mergeDrafts(base, ...sides)).toBe(expected);
  expect(mergeDrafts(base, ...sides.toReversed())).toBe(expected);
});

test.each([
  ["moved", "hero:a cta:c faq:b", 2],
  ["edited", "hero:a faq:B cta:c", 1],
  ["moved and edited", "faq:B hero:a cta:c", 0],
  ["removed", "hero:a cta:c", undefined],
])("the open section is followed when a colleague has %s it", (_, after, index) => {
  const write = (sections) =>
    `sections: [${sections.replace(/(\w+):(\w)/g, "{ type: $1, title: $2 },")}]`;
  expect(followSection(write("hero:a faq:b cta:c"), write(after), 1)).toBe(index);
});

test("a field that was added beside a clash is kept, whichever version is chosen", () => {
  expect(splitMerge("title: Old", "title: Mine", "eyebrow: New\ntitle: Theirs")).toEqual([
    ["eyebrow: New"],
    { one: ["title: Mine"], other: ["title: Theirs"] },
  ]);
});
