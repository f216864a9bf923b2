import { readTable, TableError, type TableRow } from "../text/table.ts";
import { guessedColumns, namedColumns, type Columns } from "./columns.ts";
import { invalid, unsupported } from "./findings.ts";
import { bodyOf, type RefusedRow, type WrittenRow } from "./written-row.ts";
import { readFlag } from "./written-status.ts";

/** Not a comment: a column named `#`, a row number, or a spreadsheet's error value. */
const COMMENT = /^ *#(?![,;\t]|\d+[,;\t]|N\/A|REF!|NAME\?|VALUE!|$).*/;
const QUOTED_CELL = /(?<=^|[,;\t]) *"[^"]*"(?:"[^"]*")* *(?=[,;\t]|$)/gm;
const QUOTED_CELL_OR_COMMENT = new RegExp(`(${QUOTED_CELL.source})|${COMMENT.source}`, "gm");
const CONDITION = /^(?:country|language|role|cookie)=/i;

/** The rows of a CSV file, with or without a header. */
export function tableRows(text: string): WrittenRow[] {
  const { table, misquoted } = readableRows(text.replace(QUOTED_CELL_OR_COMMENT, "$1"));
  const { header, rows, doubtful } = bodyOf(
    table.filter(({ cells }) => !COMMENT.test(cells[0] ?? "")),
    (cells) => cells.filter(Boolean).length < 2,
  );
  const cells = rows.map((row) => row.cells);
  const columns = (header && namedColumns(header, cells)) ?? guessedColumns(cells);
  return [...misquoted, ...doubtful, ...rows.map((row) => writtenRow(row, columns))];
}

/** A quoting mistake costs its own line, or at worst every line with a quote, but not the file. */
function readableRows(text: string): { table: TableRow[]; misquoted: RefusedRow[] } {
  const refusal = invalid("A quotation mark is misplaced, or is not closed on this line.");
  const without = (isBad: (line: string) => boolean): ReturnType<typeof readableRows> => {
    const lines = text.split("\n");
    return {
      table: readTable(lines.map((line) => (isBad(line) ? "" : line)).join("\n")),
      misquoted: lines.flatMap((line, at) => (isBad(line) ? [{ line: at + 1, refusal }] : [])),
    };
  };
  return (
    unlessMisquoted(() => ({ table: readTable(text), misquoted: [] })) ??
    unlessMisquoted(() => without((line) => line.replace(QUOTED_CELL, "").includes('"'))) ??
    without((line) => line.includes('"'))
  );
}

function unlessMisquoted<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof TableError) return undefined;
    throw error;
  }
}

function writtenRow({ line, cells }: TableRow, columns: Columns): WrittenRow {
  const cell = (name: keyof Columns): string => cells[columns[name] ?? -1] ?? "";
  const flag = (name: keyof Columns): boolean | undefined =>
    cell(name) ? readFlag(cell(name)) : undefined;

  if (flag("enabled") === false) {
    return { line, refusal: { kind: "disabled", message: "The file marks it as switched off." } };
  }
  if (flag("regex")) return { line, refusal: unsupported("Rules cannot use regular expressions.") };
  const condition = cell("conditions") || cells.find((text) => CONDITION.test(text));
  if (condition) {
    return { line, refusal: unsupported(`Rules cannot have a condition, such as ${condition}.`) };
  }
  return {
    line,
    from: cell("from"),
    to: cell("to"),
    status: cell("status") || (flag("permanent") === false ? "302" : ""),
    keepsQuery: flag("keepsQuery"),
    subpaths: flag("subpaths"),
    keepsSuffix: flag("keepsSuffix"),
  };
}
