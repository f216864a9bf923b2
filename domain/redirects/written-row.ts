import type { TableRow } from "../text/table.ts";
import { isHeader } from "./columns.ts";
import { invalid, type Remark } from "./findings.ts";
import { looksLikeAddress } from "./written-address.ts";

/** A rule in the words of its file. */
export interface WrittenRule {
  line: number;
  from: string;
  to: string;
  status: string;
  keepsQuery?: boolean | undefined;
  subpaths?: boolean | undefined;
  keepsSuffix?: boolean | undefined;
}

export interface RefusedRow {
  line: number;
  refusal: Remark;
}

export type WrittenRow = WrittenRule | RefusedRow;

export interface Body {
  header: string[] | undefined;
  rows: TableRow[];
  /** Rows at the top that may be rules, and so are reported instead of passed over. */
  doubtful: RefusedRow[];
}

export const MAX_TITLE_ROWS = 20;

const isRooted = (cell: string): boolean => /^(?:\/|https?:)/i.test(cell);

/** Parts titles and the header from the rules. `isTitle` judges a row that holds no address. */
export function bodyOf(all: readonly TableRow[], isTitle: (cells: string[]) => boolean): Body {
  const addressesIn = ({ cells }: TableRow): number => cells.filter(looksLikeAddress).length;
  const top = all.slice(0, MAX_TITLE_ROWS);
  const firstRule = top.findIndex((row) => addressesIn(row) > 1);
  const above = firstRule < 0 ? top : top.slice(0, firstRule);

  const headers = above.filter(({ cells }) => isHeader(cells));
  // "Old site, new site" may be a title above the header. Among bare words it may be a rule below.
  const header = firstRule < 0 ? headers[0] : headers.at(-1);
  if (header) {
    const at = all.indexOf(header);
    const strays = all.slice(0, at).filter(({ cells }) => cells[0]?.startsWith("/"));
    return {
      header: header.cells,
      rows: all.slice(at + 1).filter(({ cells }) => cells.join() !== header.cells.join()),
      doubtful: strays.map(({ line }) => ({
        line,
        refusal: invalid("It stands above the header."),
      })),
    };
  }

  const writesSlashes = top.filter(({ cells }) => cells.some(isRooted)).length * 2 >= top.length;
  const first = all.findIndex(
    (row) => addressesIn(row) > 0 || (!writesSlashes && !isTitle(row.cells)),
  );
  const refusal = invalid("It looks like a heading. If it is a rule, start its paths with /.");
  return {
    header: undefined,
    rows: all.slice(Math.max(first, 0)),
    doubtful: all
      .slice(0, Math.max(first, 0))
      .filter(({ cells }) => !isTitle(cells))
      .map(({ line }) => ({ line, refusal })),
  };
}
