import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTable, TableError } from "#domain/text/table.ts";
import { toCsv } from "#domain/text/csv.ts";

const readCells = (text: string) => readTable(text).map((row) => row.cells);

test.each([",", ";", "\t"])("finds the delimiter %j under a title that holds others", (mark) => {
  const text = `Prices, in euros; draft\n\nplan${mark}price\nPlus${mark}4\nPro${mark}9\n`;
  expect(readTable(text).slice(1)).toEqual([
    { line: 3, cells: ["plan", "price"] },
    { line: 4, cells: ["Plus", "4"] },
    { line: 5, cells: ["Pro", "9"] },
  ]);
});

test("decimal commas and quoted marks are not delimiters", () => {
  expect(readCells("Plus;4,99\nPro;9,99")[1]).toEqual(["Pro", "9,99"]);
  expect(readCells('"a;b;c",d')).toEqual([["a;b;c", "d"]]);
});

test("obeys a sep= line and counts it as a line", () => {
  expect(readTable("sep=|\r\na,b|c\r\n")).toEqual([{ line: 2, cells: ["a,b", "c"] }]);
});

test("drops blank rows, trims cells and keeps empty ones", () => {
  expect(readTable(" a ,, b\n , ,\n\nc")).toEqual([
    { line: 1, cells: ["a", "", "b"] },
    { line: 4, cells: ["c"] },
  ]);
  expect(readTable("")).toEqual([]);
});

test("a row's line is where it starts", () => {
  expect(readTable('a,"one\r\ntwo"\r\n\r\nb,"say ""hi"""')).toEqual([
    { line: 1, cells: ["a", "one\ntwo"] },
    { line: 4, cells: ["b", 'say "hi"'] },
  ]);
});

test.each(['a,b\n\n"c,d\ne,f', 'a,b\n\n"c"x,d', 'a,b\n\nc"x,d'])("names the line in %j", (text) => {
  expect(() => readTable(text)).toThrow(TableError);
  expect(() => readTable(text)).toThrow(/^line 3: /);
});

test("reads back any quoted table", async () => {
  const inner = fc.string({ unit: fc.constantFrom("a", "é", " ", ",", ";", "\t", '"', "\n") });
  const cell = inner.map((text) => `x${text}x`);
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
  await fc.assert(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), (table, mark) => {
      const lines = table.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`));
      expect(readCells(lines.map((row) => row.join(mark)).join("\r\n"))).toEqual(table);
    }),
    { seed: 7 },
  );
});

test("finds the delimiter where every quoted cell holds more of another", () => {
  expect(readCells('é,"a;b;c"\nü,"d;e;f"')[1]).toEqual(["ü", "d;e;f"]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["  =1+1", "'  =1+1"],
  ["-2", "'-2"],
  ["＠a", "'＠a"],
  ["\ta", `"'\ta"`],
  ["a;b", '"a;b"'],
  ['say "hi"\n', '"say ""hi""\n"'],
  ["a=b", "a=b"],
  [-2, "-2"],
  [null, ""],
])("writes the cell %j as %j", (cell, written) => {
  expect(toCsv([[cell, "é"]])).toBe(`\uFEFF${written},é\r\n`);
});
