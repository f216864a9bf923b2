import { looksLikeAddress } from "./raw-address.ts";
import { readFlag, readStatus } from "./raw-status.ts";

type Cells = readonly string[];
type Flag = "keepsQuery" | "subpaths" | "keepsSuffix" | "permanent" | "regex" | "enabled";

/** Where each part of a rule stands in a row. */
export type Columns = Record<"from" | "to", number> &
  Partial<Record<"status" | "conditions" | Flag, number | undefined>>;

const FROM =
  /\b(?:from|source|src|old|origin|original|legacy|previous|current|existing|request|requested|von|alte?r?|quelle?|ancien(?:ne)?|origine|origen|antigua)\b/;
const TO =
  /\b(?:to|target|destination|dest|dst|new|final|location|nach|neue?r?|ziel|nouvelle|nouveau|cible|vers|destino|nueva)\b/;
const ANY_ADDRESS = /^(?:url|uri|path|address|page|link|slug|pattern)s?$/;
const REDIRECT = /\bredirect(?:s|ed|ion)?\b|^weiterleitung$/;
const STATUS = /\b(?:status|statuscode|statut|code|http)\b/;
const SAMPLE_ROWS = 200;

export function isHeader(cells: Cells): boolean {
  // A row such as `old-page,new-page` is a rule without slashes, although it has header words.
  const isSlug = (cell: string): boolean => /^[a-z\d]+-(?!url$|path$)[a-z\d-]+$/.test(cell);
  if (cells.some(looksLikeAddress) || cells.filter(isSlug).length > 1) return false;
  return findNamedColumns(cells, []) !== undefined;
}

/** Where several headings fit, such as "Old title" and "Old URL", the cells below them decide. */
export function findNamedColumns(header: Cells, rows: readonly Cells[]): Columns | undefined {
  const names = header.map(splitHeading);
  const named = (pattern: RegExp): number[] =>
    names.flatMap((name, at) => (pattern.test(name) ? [at] : []));
  const findAddressColumn = (patterns: RegExp[], taken?: number): number | undefined =>
    pickBestColumn(
      patterns.flatMap(named).filter((at) => at !== taken),
      rows,
      looksLikeAddress,
    );

  const from = findAddressColumn([FROM, ANY_ADDRESS]);
  const to = findAddressColumn([TO, REDIRECT], from);
  if (from === undefined || to === undefined) return undefined;

  const isFree = (at: number): boolean => at !== from && at !== to;
  const holdsFlags = (at: number): boolean => count(rows, at, isFlag) > 0;
  const statuses = [
    ...named(STATUS).filter((at) => !holdsFlags(at) || count(rows, at, isStatus) > 0),
    ...named(/\b(?:type?|kind|art|redirect|permanent)\b/).filter(
      (at) => count(rows, at, isStatus) > 0,
    ),
  ];
  return {
    from,
    to,
    status: pickBestColumn(statuses.filter(isFree), rows, isStatus),
    conditions: named(/^conditions?$/)[0],
    keepsQuery: named(/^(?:preserve|keep) query/)[0],
    subpaths: named(/\bsub ?paths?\b/)[0],
    keepsSuffix: named(/\bsuffix\b/)[0],
    permanent: named(/^(?:is )?permanent$/)[0],
    regex: named(/\bregexp?\b/)[0],
    enabled: named(/^(?:is )?(?:enabled|active|status)$/).find(holdsFlags),
  };
}

/** Without a header: source, target, status, then the flags of Cloudflare Bulk Redirects. */
export function guessColumns(rows: readonly Cells[]): Columns {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = Math.max(0, ...sample.map((cells) => cells.length));
  const all = Array.from({ length: width }, (_, at) => at);
  const addresses = all.filter((at) => count(sample, at, looksLikeAddress) * 2 >= sample.length);
  // Columns of row numbers, dates or statuses are ruled out by having no letter or slash.
  const worded = all.filter((at) => count(sample, at, (cell) => /[\p{L}/]/u.test(cell)) > 0);
  const [from = 0, to = from + 1] = addresses.length > 1 ? addresses : worded;

  const status =
    all.find((at) => at > to && count(sample, at, isStatus) > 0) ??
    all.find((at) => at < to && count(sample, at, isStatus) === sample.length) ??
    (count(sample, to + 1, (cell) => /\p{L}/u.test(cell)) === 0 ? to + 1 : undefined);
  if (status !== to + 1) return { from, to, status };
  return { from, to, status, keepsQuery: to + 2, subpaths: to + 4, keepsSuffix: to + 5 };
}

function splitHeading(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/(?<=\p{L})(url|path)\b/gu, " $1")
    .replace(/\P{L}+/gu, " ")
    .trim();
}

const isStatus = (cell: string): boolean => readStatus(cell) !== undefined;
const isFlag = (cell: string): boolean => readFlag(cell) !== undefined;

function count(rows: readonly Cells[], column: number, fits: (cell: string) => boolean): number {
  return rows.slice(0, SAMPLE_ROWS).filter((cells) => fits(cells[column] ?? "")).length;
}

function pickBestColumn(
  columns: readonly number[],
  rows: readonly Cells[],
  fits: (cell: string) => boolean,
): number | undefined {
  const counts = columns.map((at) => count(rows, at, fits));
  return columns[counts.indexOf(Math.max(...counts))];
}
