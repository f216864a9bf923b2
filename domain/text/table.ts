// The plain build needs Node's Buffer, which a Worker may not have.
import { CsvError, parse, type Options } from "csv-parse/browser/esm/sync";

export interface TableRow {
  /** Where the row starts in the file, counted from 1. */
  line: number;
  cells: string[];
}

/** A quoting mistake. The rows after it cannot be told apart, so none is returned. */
export class TableError extends Error {}

/** A line that starts with this noncharacter is a comment, unless it is inside a quoted cell. */
export const COMMENT_MARK = "\uFFFF";

/** A tie goes to the earlier one: commas are the likeliest to be part of a cell. */
const DELIMITERS = ["\t", ";", ","];
const DECLARED_DELIMITER = /^"?sep=(.)"?[,;\t ]*(?=\n|$)/i;
const SAMPLE_LENGTH = 50_000;

const DIALECT: Options = {
  record_delimiter: "\n",
  relax_column_count: true,
  trim: true,
  comment: COMMENT_MARK,
  comment_no_infix: true,
};

/** Reads a table as spreadsheets save it. Title and header rows come back like any other. */
export function readTable(text: string): TableRow[] {
  const whole = text.replace(/\r\n?/g, "\n");
  const body = whole.replace(DECLARED_DELIMITER, "");
  const rows: TableRow[] = [];
  let rowLines = 0;
  try {
    parse(body, {
      ...DIALECT,
      delimiter: DECLARED_DELIMITER.exec(whole)?.[1] ?? guessDelimiter(body),
      on_record: (record: string[], { lines, comment_lines: commentLines }) => {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push({ line: rowLines + commentLines + 1, cells });
        rowLines = lines - commentLines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new TableError(
      `line ${rowLines + 1}: a quotation mark is misplaced or never closed. ` +
        'Put the whole cell in quotes, and write a quote inside it as "".',
    );
  }
  return rows;
}

/** Whether a line, read alone, has a quoting mistake. */
export function isMisquoted(line: string): boolean {
  try {
    if (line.includes('"')) parse(line, { ...DIALECT, delimiter: DELIMITERS });
    return false;
  } catch {
    return true;
  }
}

/** The parser's own `delimiter_auto` throws on quoted cells and on any letter outside ASCII. */
function guessDelimiter(text: string): string {
  const sample = new TextEncoder().encode(text.slice(0, SAMPLE_LENGTH));
  // Read with every delimiter at once, and note for each row the characters that end its cells.
  const rows = parse(sample, {
    ...DIALECT,
    delimiter: DELIMITERS,
    relax_quotes: true,
    skip_records_with_error: true,
    cast: (_, { bytes }) => String.fromCharCode(sample[bytes] ?? 0),
  });
  const scores = DELIMITERS.map((delimiter) =>
    scoreRegularity(rows.map((ends) => ends.filter((end) => end === delimiter).length + 1)),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** High when many rows have several cells, and the same number. Width only settles a draw. */
function scoreRegularity(widths: readonly number[]): number {
  const split = widths.filter((width) => width > 1);
  const byWidth = [...Map.groupBy(split, (width) => width)];
  return split.length + Math.max(0, ...byWidth.map(([width, same]) => same.length + 1 - 1 / width));
}
