// The plain build needs Node's Buffer, which a Worker may not have.
import { CsvError, parse } from "csv-parse/browser/esm/sync";

export interface TableRow {
  /** Where the row starts in the file, counted from 1. */
  line: number;
  cells: string[];
}

/** A quoting mistake. The rows after it cannot be told apart, so none is returned. */
export class TableError extends Error {
  readonly line: number;

  constructor(line: number) {
    super(
      `line ${line}: a quotation mark is misplaced or never closed. ` +
        'Put the whole cell in quotes, and write a quote inside it as "".',
    );
    this.line = line;
  }
}

/** A tie goes to the earlier one: commas are the likeliest to be part of a cell. */
const DELIMITERS = ["\t", ";", ","];
const DECLARED_DELIMITER = /^"?sep=(.)"?[,;\t ]*(?=\n|$)/i;
const SAMPLE_LENGTH = 50_000;

/** Reads a table as spreadsheets save it. Title and header rows come back like any other. */
export function readTable(text: string): TableRow[] {
  const whole = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const body = whole.replace(DECLARED_DELIMITER, "");
  const delimiter = DECLARED_DELIMITER.exec(whole)?.[1] ?? likeliestDelimiter(body);

  // Splitting is several times faster than the parser, and the same where nothing is quoted.
  const rows = body.includes('"')
    ? parsedRows(body, delimiter)
    : body.split("\n").map((row, at) => ({ line: at + 1, cells: row.split(delimiter) }));
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function parsedRows(text: string, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      trim: true,
      on_record: (cells: string[], { lines }) => {
        rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? new TableError(line) : error;
  }
  return rows;
}

function likeliestDelimiter(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, "")
    .split("\n");
  const scores = DELIMITERS.map((delimiter) => regularity(lines, delimiter));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** High when many lines hold the delimiter, and equally often. Width only settles a draw. */
function regularity(lines: readonly string[], delimiter: string): number {
  const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
  const linesByWidth = new Map<number, number>();
  for (const width of widths) linesByWidth.set(width, (linesByWidth.get(width) ?? 0) + 1);
  const agreement = [...linesByWidth].map(([width, count]) => count + 1 - 1 / width);
  return widths.length + Math.max(0, ...agreement);
}
