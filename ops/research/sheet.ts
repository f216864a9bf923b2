import { splitWords } from "#domain/text/slug.ts";
import type { TableRow } from "#domain/text/table.ts";
import { UserError } from "../user-error.ts";
import { CellError } from "./cells.ts";

/** The same for `attack_type`, `Attack Type` and `attackType`. */
const normaliseHeading = (heading: string): string => splitWords(heading).join("");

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
    const keys = row.cells.map(normaliseHeading);
    const missing = columns.filter((column) => !keys.includes(normaliseHeading(column)));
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
  readonly #positions = new Map<string, number>();

  constructor(file: string, rows: readonly TableRow[], header: TableRow) {
    this.#file = file;
    this.#header = header;
    this.#keys = header.cells.map(normaliseHeading);
    // Files that were joined end to end repeat their header.
    this.rows = rows.filter(
      ({ line, cells }) => line > header.line && cells.join() !== header.cells.join(),
    );
    if (this.rows.length === 0) this.fail(header, "expected rows under this header");
    const wide = this.rows.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
    if (wide) {
      const counts = `expected ${header.cells.length} cells, found ${wide.cells.length}`;
      this.fail(wide, `${counts}. Put a text that holds the delimiter in quotes`);
    }
  }

  column(name: string): string[] {
    return this.rows.map((row) => this.read(row, name, (cell) => cell));
  }

  read<Value>(row: TableRow, name: string, parse: (cell: string) => Value): Value {
    // Spreadsheets mark a cell as text with an apostrophe or a formula.
    const cell = (row.cells[this.#findColumn(name)] ?? "").replace(/^'|^="(.*)"$/, "$1");
    try {
      return parse(cell.normalize("NFKC"));
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      return this.fail(row, `${name}: ${error.message}`);
    }
  }

  fail({ line }: TableRow, problem: string): never {
    throw new UserError(`${this.#file}: line ${line}: ${problem}`);
  }

  #findColumn(name: string): number {
    const known = this.#positions.get(name);
    if (known !== undefined) return known;
    const position = this.#keys.indexOf(normaliseHeading(name));
    if (position !== this.#keys.lastIndexOf(normaliseHeading(name))) {
      this.fail(this.#header, `expected one column named ${name}, found several`);
    }
    this.#positions.set(name, position);
    return position;
  }
}
