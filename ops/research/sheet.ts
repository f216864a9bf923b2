import { splitWords } from "#domain/text/slug.ts";
import type { TableRow } from "#domain/text/table.ts";
import { UserError } from "../user-error.ts";
import { CellError } from "./cells.ts";

/** The same for `attack_type`, `Attack Type` and `attackType`. */
const headingKey = (heading: string): string => splitWords(heading).join("");

export interface Header {
  row: TableRow;
  missing: string[];
}

/** The first row that has the most of `columns`, so that titles above it do no harm. */
export function findHeader(
  rows: readonly TableRow[],
  columns: readonly string[],
): Header | undefined {
  let best: Header | undefined;
  for (const row of rows.slice(0, 50)) {
    const keys = row.cells.map(headingKey);
    const missing = columns.filter((column) => !keys.includes(headingKey(column)));
    if (missing.length < (best?.missing ?? columns).length) best = { row, missing };
  }
  return best;
}

/** The rows under a header, read by column name. Each mistake names file, line and column. */
export class Sheet {
  readonly rows: TableRow[];
  readonly #file: string;
  readonly #header: TableRow;
  readonly #keys: string[];
  readonly #places = new Map<string, number>();

  constructor(file: string, rows: readonly TableRow[], header: TableRow) {
    this.#file = file;
    this.#header = header;
    this.#keys = header.cells.map(headingKey);
    // Files that were joined end to end repeat their header.
    this.rows = rows.filter(
      ({ line, cells }) => line > header.line && cells.join() !== header.cells.join(),
    );
    if (this.rows.length === 0) this.refuse(header, "expected rows under this header");
    const wide = this.rows.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
    if (wide) {
      const counts = `expected ${header.cells.length} cells, found ${wide.cells.length}`;
      this.refuse(wide, `${counts}. Put a text that holds the delimiter in quotes`);
    }
  }

  column(name: string): string[] {
    return this.rows.map((row) => this.read(row, name, (cell) => cell));
  }

  read<Value>(row: TableRow, name: string, parse: (cell: string) => Value): Value {
    // Spreadsheets mark a cell as text with an apostrophe or a formula.
    const cell = (row.cells[this.#place(name)] ?? "").replace(/^'|^="(.*)"$/, "$1");
    try {
      return parse(cell.normalize("NFKC"));
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      return this.refuse(row, `${name}: ${error.message}`);
    }
  }

  refuse({ line }: TableRow, problem: string): never {
    throw new UserError(`${this.#file}: line ${line}: ${problem}`);
  }

  #place(name: string): number {
    const known = this.#places.get(name);
    if (known !== undefined) return known;
    const place = this.#keys.indexOf(headingKey(name));
    if (place !== this.#keys.lastIndexOf(headingKey(name))) {
      this.refuse(this.#header, `expected one column named ${name}, found several`);
    }
    this.#places.set(name, place);
    return place;
  }
}
