export interface Table {
  columns: unknown[];
  rows: unknown[][];
}

/** A new row or column starts with dashes, since an empty cell would not compile. */
export const NEW_CELL = false;

/** Applies one change to the headings and to each row, so that the cells stay under their headings. */
export function editColumns(
  table: Table,
  edit: (cells: unknown[], isHead: boolean) => unknown[],
): Table {
  const { columns, rows } = table;
  const fill = (row: unknown[]): unknown[] => [
    ...row,
    ...columns.slice(row.length).map(() => NEW_CELL),
  ];
  return { columns: edit(columns, true), rows: rows.map((row) => edit(fill(row), false)) };
}

function readCell(text: string): unknown {
  if (/^(true|[✓✔✅]\uFE0F?)$/iu.test(text)) return true;
  return /^(false|[-–—✗✘❌])?$/iu.test(text) ? false : text;
}

/** Spreads cells copied from a spreadsheet, and grows the table to hold them. Row -1 is the headings. */
export function pasteCells(table: Table, pasted: string[][], row: number, column: number): Table {
  const lines = [table.columns, ...table.rows];
  const width = Math.max(
    ...lines.map(({ length }) => length),
    ...pasted.map(({ length }) => column + length),
  );
  const height = Math.max(lines.length, row + 1 + pasted.length);
  const [columns = [], ...rows] = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_cell, x) => {
      const text = pasted[y - row - 1]?.[x - column]?.trim();
      if (text === undefined) return lines[y]?.[x] ?? (y === 0 ? "" : NEW_CELL);
      return y === 0 ? text : readCell(text);
    }),
  );
  return { columns, rows };
}

/** Spreadsheets copy cells between tabs, and quote a cell that holds a line break. */
export function splitCells(text: string): string[][] {
  const unquoted = text.replace(
    /(?<=^|[\t\n])"((?:[^"\t]|"")*\n(?:[^"\t]|"")*)"(?=[\t\r\n]|$)/g,
    (_, cell: string) => cell.replaceAll('""', '"').replace(/\s+/g, " "),
  );
  return unquoted
    .replace(/(\r?\n)+$/, "")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
}
