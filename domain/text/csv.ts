import { stringify } from "csv-stringify/browser/esm/sync";

export type Cell = string | number | null | undefined;

/** Wider than the library's `escape_formulas`, which misses a formula after a space. */
const FORMULA_START = /^(?=\s*[=+\-@＝＋－＠]|[\t\r])/;

/** CSV for spreadsheets: the byte order mark keeps accents, and an apostrophe disarms formulas. */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text) => text.replace(FORMULA_START, "'") },
  });
}
