import type { TableRow } from "../text/table.ts";
import { isHeader } from "./columns.ts";
import { invalid, type Finding } from "./findings.ts";
import { looksLikeAddress } from "./raw-address.ts";

/** A rule as its file spells it, before any check. */
export interface RawRule {
  line: number;
  from: string;
  to: string;
  status: string;
  keepsQuery?: boolean | undefined;
  subpaths?: boolean | undefined;
  keepsSuffix?: boolean | undefined;
}

export interface SkippedRow {
  line: number;
  reason: Finding;
}

export type RawRow = RawRule | SkippedRow;

export interface SplitRows {
  header?: string[];
  rows: TableRow[];
  /** Rows at the top that may be rules, and so are reported instead of passed over. */
  skipped: SkippedRow[];
}

export const MAX_TITLE_ROWS = 20;

const isRooted = (cell: string): boolean => /^(?:\/|https?:)/i.test(cell);

/** Separates title rows and the header from the rules. `isTitle` judges rows without an address. */
export function splitHeader(
  all: readonly TableRow[],
  isTitle: (cells: string[]) => boolean,
): SplitRows {
  const addressesIn = ({ cells }: TableRow): number => cells.filter(looksLikeAddress).length;
  const top = all.slice(0, MAX_TITLE_ROWS);
  const firstRule = top.findIndex((row) => addressesIn(row) > 1);
  const above = firstRule < 0 ? top : top.slice(0, firstRule);

  const headers = above.filter(({ cells }) => isHeader(cells));
  // Take the last header before the first rule, as "Old site, new site" may be a title above it. If
  // no row has addresses, take the first, as later ones may be rules without slashes.
  const header = firstRule < 0 ? headers[0] : headers.at(-1);
  if (header) {
    const at = all.indexOf(header);
    const strays = all.slice(0, at).filter(({ cells }) => cells[0]?.startsWith("/"));
    const rows = all.slice(at + 1).filter(({ cells }) => cells.join() !== header.cells.join());
    const reason = invalid("It stands above the header.");
    return { header: header.cells, rows, skipped: strays.map(({ line }) => ({ line, reason })) };
  }

  const writesSlashes = top.filter(({ cells }) => cells.some(isRooted)).length * 2 >= top.length;
  const first = all.findIndex(
    (row) => addressesIn(row) > 0 || (!writesSlashes && !isTitle(row.cells)),
  );
  const reason = invalid("It looks like a heading. If it is a rule, start its paths with /.");
  const start = Math.max(first, 0);
  const headings = all.slice(0, start).filter(({ cells }) => !isTitle(cells));
  return { rows: all.slice(start), skipped: headings.map(({ line }) => ({ line, reason })) };
}
