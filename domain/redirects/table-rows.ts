import { COMMENT_MARK, isMisquoted, readTable, TableError, type TableRow } from "../text/table.ts";
import { guessedColumns, namedColumns, type Columns } from "./columns.ts";
import { invalid, unsupported } from "./findings.ts";
import { bodyOf, type RefusedRow, type WrittenRow } from "./written-row.ts";
import { readFlag } from "./written-status.ts";

/** Not a comment: a column named `#`, a row number, or a spreadsheet's error value. */
const COMMENT = /^ *#(?![,;\t]|\d+[,;\t]|N\/A|REF!|NAME\?|VALUE!|$).*/;
const COMMENT_START = new RegExp(`^(?=${COMMENT.source})`, "gm");
const CONDITION = /^(?:country|language|role|cookie)=/i;

/** The rows of a CSV file, with or without a header. */
export function tableRows(text: string): WrittenRow[] {
  const { table, misquoted } = readableRows(text.replace(COMMENT_START, COMMENT_MARK));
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
  const hasQuote = (line: string): boolean => line.includes('"') && !line.startsWith(COMMENT_MARK);
  const lines = text.split("\n");
  const misquoted: RefusedRow[] = [];
  for (const isFaulty of [isMisquoted, hasQuote]) {
    try {
      return { table: readTable(lines.join("\n")), misquoted };
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
    }
    for (const [at, line] of lines.entries()) {
      if (!isFaulty(line)) continue;
      misquoted.push({ line: at + 1, refusal });
      lines[at] = "";
    }
  }
  return { table: readTable(lines.join("\n")), misquoted };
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
