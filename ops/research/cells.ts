import { parseWrittenDate } from "#domain/text/dates.ts";

/** What is wrong with one cell. The reader of the file adds where it is. */
export class CellError extends Error {}

/** What spreadsheets and statistics packages write for a missing value. */
const MISSING = /^(#?n\/?a|nan|null|none|\\n|[-–—.?])$/i;
const YEAR_LAST = /^(\d{1,2})[-./ ]+(\d{1,2})[-./ ]+(\d{4})\b/;

export function parseText(cell: string): string {
  return MISSING.test(cell) ? "" : cell;
}

/** Drops trailing punctuation from a label, as "Health." would be counted apart from "Health". */
export function parseCategory(cell: string): string {
  return parseText(cell).replace(/[\s.,;]+$/, "");
}

/**
 * Group names can be anything, so only an empty cell, a code fence or a "Total" row is rejected.
 */
export function parseName(cell: string): string {
  if (cell && !/^(`+|(grand )?totals?:?)$/i.test(cell)) return cell;
  throw new CellError(`expected a name, found ${cell ? `"${cell}"` : "an empty cell"}`);
}

/** In a whole number, a mark before exactly three digits can only group thousands. */
export function parseWholeNumber(cell: string): number | undefined {
  if (!parseText(cell)) return undefined;
  const digits = cell
    .replace(/^−|^\((?=.*\)$)/, "-")
    .replace(/(?<=^-.*)\)$/, "")
    .replace(/[.,]0{1,2}$/, "")
    .replace(/(?<=\d)[,.'’\s](?=\d{3}(?![\de]))/gi, "");
  const whole = /^[+-]?\d+((\.\d+)?e\+?\d+)?$/i.test(digits) && Number.isInteger(Number(digits));
  if (!whole) throw new CellError(`expected a whole number, found "${cell}"`);
  return Number(digits);
}

export function parseYear(cell: string): number | undefined {
  const year = parseWholeNumber(cell);
  if (year === undefined || (year >= 1980 && year < 2100)) return year;
  throw new CellError(`expected a year such as 2017, found "${cell}"`);
}

/**
 * Gives a reader of the month in each of a column's dates. One date such as 25/03/2023 settles
 * whether the column puts the day first; with none, or with both kinds, 01/02/2023 is refused.
 */
export function createMonthParser(column: readonly string[]): (cell: string) => string {
  const exceedsTwelve = (group: number): boolean =>
    column.some((cell) => Number(YEAR_LAST.exec(cell)?.[group]) > 12);
  const [dayFirst, monthFirst] = [exceedsTwelve(1), exceedsTwelve(2)];
  const yearFirst = dayFirst === monthFirst ? "$&" : dayFirst ? "$3-$2-$1" : "$3-$1-$2";
  return (cell) => {
    const date = parseWrittenDate(addDay(cell) ?? cell.replace(YEAR_LAST, yearFirst));
    if (!("problem" in date)) return date.day.slice(0, 7);
    throw new CellError(date.problem.replace(/found ".*"$/s, () => `found "${cell}"`));
  };
}

/** Completes 2020-08, 08/2020, August 2020 and the Aug-20 that Excel makes of them. */
function addDay(cell: string): string | undefined {
  const { year, month } =
    (
      /^(?<year>\d{4})[-./ ](?<month>\d{1,2}|[a-z]+)$/i.exec(cell) ??
      /^(?<month>\d{1,2}|[a-z]+)[-./, ]+(?<year>\d{4})$/i.exec(cell) ??
      /^(?<month>[a-z]{3})-(?<year>\d\d)$/i.exec(cell)
    )?.groups ?? {};
  return year && `${year.padStart(4, "20")}-${month}-01`;
}
