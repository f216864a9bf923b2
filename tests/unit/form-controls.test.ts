import { expect, test } from "vitest";
import {
  completeAddress,
  listTargets,
  searchTargets,
} from "#client/console/content/fields/links.ts";
import { setLink, toggleMark, togglePrefix } from "#client/console/content/fields/marks.ts";
import { editColumns, pasteCells, splitCells } from "#client/console/content/fields/table.ts";

test.for([
  ["example.com/a?b=1", "https://example.com/a?b=1"],
  [" www.example.com ", "https://www.example.com"],
  ["sam@example.com", "mailto:sam@example.com"],
  ["+49 30 1234-567", "tel:+49301234567"],
  ["https://loft.test/plans?a=1#faq", "/plans?a=1#faq"],
  ["loft.test", "/"],
  ["https://loft.test.example.com/", "https://loft.test.example.com/"],
  ["/media/a.pdf", "/media/a.pdf"],
  ["our plans", "our plans"],
])("a link typed as %j becomes %j", ([typed, href]) => {
  expect(completeAddress(typed, ["loft.test"])).toBe(href);
});

test("links lead to pages, articles, drafts, files, shortcuts and sections, found by any words", () => {
  const targets = listTargets({
    targets: [
      { path: "/blog/plans-explained", title: "Plans explained", fragments: [] },
      { path: "/plans", title: "Our prices", fragments: ["faq"] },
      { path: "/family-plans", title: "Families", fragments: [] },
    ],
    list: {
      files: [{ file: "content/media/terms.pdf" }, { file: "content/pages/plans.yaml" }],
      drafts: [
        { file: "content/pages/spring.yaml", title: "Spring" },
        { file: "content/pages/plans.yaml" },
        { file: "content/pages/old.yaml", isRemoval: true },
      ],
    },
    anchors: ["top"],
    destinations: ["signin"],
  });
  expect(targets.map(({ kind, href }) => `${kind} ${href}`)).toEqual([
    "Section #top",
    "Page /family-plans",
    "Page /plans",
    "Page /blog",
    "Article /blog/plans-explained",
    "File /media/terms.pdf",
    "Draft /spring",
    "Shortcut /redirect?destination=signin",
    "Section /plans#faq",
  ]);
  const search = (query) => searchTargets(targets, query).map(({ href }) => href);
  expect(search("FAQ prices")).toEqual(["/plans#faq"]);
  expect(search("plans")[0]).toBe("/plans");
});

const bold = (selection) => toggleMark(selection, "**");
const italic = (selection) => toggleMark(selection, "*");
const list = (selection) => togglePrefix(selection, "- ");
const link = (href) => (selection) => setLink(selection, href);

// The selection stands between ‹ and ›.
test.for([
  ["a ‹word ›b", bold, "a **‹word›** b"],
  ["a **‹word›** b", bold, "a ‹word› b"],
  ["a **‹word›** b", italic, "a ***‹word›*** b"],
  ["a ***‹word›*** b", bold, "a *‹word›* b"],
  ["a\nb‹b\nc\n›d", list, "a\n- bb\n- c‹›\nd"],
  ["- a‹›", list, "a‹›"],
  ["see ‹plans ›now", link("/a (b)"), "see [‹plans›](/a%20%28b%29) now"],
  ["see [pl‹›ans](/old).", link("/new"), "see [‹plans›](/new)."],
  ["see [‹plans›](/old).", link(""), "see ‹plans›."],
  ["‹one›[two](/b)", link("/a"), "[‹one›](/a)[two](/b)"],
  ["see ‹›", link("/a"), "see [‹link›](/a)"],
])("formatting %j", ([before, format, after]) => {
  const [from, to] = [before.indexOf("‹"), before.indexOf("›") - 1];
  const { text, start, end } = format({ text: before.replace(/[‹›]/g, ""), start: from, end: to });
  expect(`${text.slice(0, start)}‹${text.slice(start, end)}›${text.slice(end)}`).toBe(after);
});

const TABLE = { columns: ["Feature", "Free"], rows: [["Sync", true]] };

test("cells pasted from a spreadsheet grow the table, and keep what they do not cover", () => {
  const pasted = splitCells('3 GB\tTRUE\r\n\t"Two\nlines, 5"" wide"\r\n');
  expect(pasteCells(TABLE, pasted, 0, 1)).toEqual({
    columns: ["Feature", "Free", ""],
    rows: [
      ["Sync", "3 GB", true],
      [false, false, 'Two lines, 5" wide'],
    ],
  });
  expect(pasteCells(TABLE, splitCells("True\t-"), -1, 0).columns).toEqual(["True", "-"]);
});

test("a column moves with its cells, also past a row that is too short", () => {
  const ragged = { ...TABLE, rows: [...TABLE.rows, ["Short"]] };
  expect(editColumns(ragged, (cells) => cells.toReversed())).toEqual({
    columns: ["Free", "Feature"],
    rows: [
      [true, "Sync"],
      [false, "Short"],
    ],
  });
});
