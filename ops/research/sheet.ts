import { splitWords } from "#domain/text/slug.ts";
import type { TableRow } from "#domain/text/table.ts";
import { UserError } from "../user-error.ts";
import { CellError } from "./cells.ts";

/** The same for `attack_type`, `Attack Type` and `attackType`. */
const normaliseHeading = (heading: string): string => splitWords(heading).join("");

/** A row under the header. A mistake in a cell is reported with its file, line and column. */
export interface SheetRow {
  line: number;
  read<Value>(column: string, parse: (cell: string) => Value): Value;
}

export function findMissingColumns({ cells }: TableRow, columns: readonly string[]): string[] {
  const headings = cells.map(normaliseHeading);
  return columns.filter((column) => !headings.includes(normaliseHeading(column)));
}

export function readSheet(file: string, table: readonly TableRow[], header: TableRow): SheetRow[] {
  const fail = ({ line }: TableRow, problem: string): never => {
    throw new UserError(`${file}: line ${line}: ${problem}`);
  };
  const headings = header.cells.map(normaliseHeading);
  // Files that were joined end to end repeat their header.
  const rows = table.filter(
    ({ line, cells }) => line > header.line && cells.join() !== header.cells.join(),
  );
  if (rows.length === 0) fail(header, "expected rows under this header");
  const wide = rows.find(({ cells }) => cells.slice(headings.length).some(Boolean));
  if (wide) {
    const counts = `expected ${headings.length} cells, found ${wide.cells.length}`;
    fail(wide, `${counts}. Put a text that holds the delimiter in quotes`);
  }

  return rows.map((row) => ({
    line: row.line,
    read(column, parse) {
      const heading = normaliseHeading(column);
      const position = headings.indexOf(heading);
      if (position !== headings.lastIndexOf(heading))
        fail(header, `expected one column named ${column}, found several`);
      // Spreadsheets mark a cell as text with an apostrophe or a formula.
      const cell = (row.cells[position] ?? "").replace(/^'|^="(.*)"$/, "$1");
      try {
        return parse(cell.normalize("NFKC"));
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        return fail(row, `${column}: ${error.message}`);
      }
    },
  }));
}
