import type { TableRow } from "../text/table.ts";
import { isHeader } from "./columns.ts";
import { invalid, unsupported } from "./findings.ts";
import { bodyOf, MAX_TITLE_ROWS, type WrittenRow } from "./written-row.ts";
import { readStatus } from "./written-status.ts";

const SPACED_RULE = /^[^\s"]*[^\s",;](?: |\t\s)\s*(?:\/|https?:\/\/)/i;
const PAIR = /^[\w-]+=/;
const SERVER_DIRECTIVE =
  /^(?:Redirect(?:Match|Permanent|Temp)?|Rewrite(?:Rule|Cond|Engine|Base)?)$/i;

/** Whether a text is a `_redirects` file. Single tabs alone make a table, which reads the same. */
export function isSpaced(text: string): boolean {
  const lines = text
    .split("\n", 1000)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
  // Under a header, two tabs in a row are an empty cell and not alignment.
  if (lines.slice(0, MAX_TITLE_ROWS).some((line) => isHeader(line.split("\t")))) return false;

  const isTableRow = (line: string): boolean =>
    /^\S*[,;](?:\/|http)/.test(line) && !/^\S+ +\S+ +\d{3}$/.test(line);
  const spaced = lines.filter((line) => SPACED_RULE.test(line) && !isTableRow(line)).length;
  if (spaced === 0) return !lines.some((line) => /[,;\t"]/.test(line));
  return spaced >= lines.filter((line) => /[,;]/.test(line) && !SPACED_RULE.test(line)).length;
}

/** The rows of a `_redirects` file: source, target and an optional status. */
export function spacedRows(text: string): WrittenRow[] {
  const lines = text.split("\n").flatMap((line, at) => {
    const words = line.replace(/(?:^|\s)#.*/s, "").trim();
    return words ? [{ line: at + 1, cells: words.split(/\s+/) }] : [];
  });
  const { rows, doubtful } = bodyOf(
    lines,
    (words) => words.length !== 2 && readStatus(words[2] ?? "") === undefined,
  );
  return [...doubtful, ...rows.map(writtenRow)];
}

function writtenRow({ line, cells }: TableRow): WrittenRow {
  const [from = "", to = "", ...rest] = cells;
  if (SERVER_DIRECTIVE.test(from)) {
    return { line, refusal: unsupported("It is Apache or nginx syntax. Write: /old /new 301") };
  }
  if (PAIR.test(to)) {
    return { line, refusal: unsupported(`Rules match the path alone, not a query such as ${to}.`) };
  }
  const condition = rest.find((word) => PAIR.test(word));
  if (condition) {
    return { line, refusal: unsupported(`Rules cannot have a condition, such as ${condition}.`) };
  }
  const status = rest.join(" ");
  if (rest.length > 1 && readStatus(status) === undefined) {
    const refusal = invalid("Expected a source, a target and a status. Write a space as %20.");
    return { line, refusal };
  }
  return { line, from, to, status };
}
