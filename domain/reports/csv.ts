import type { Reports } from "../operator/api.ts";
import { toCsv, type Cell } from "../text/csv.ts";
import type { ReportTable, Value } from "./table.ts";
import { listProblems, TABLE_NAMES, TABLES } from "./tables.ts";
import { COVERAGE } from "./words.ts";

/** A column of plain numbers or texts. An amount has one for each currency. */
interface FlatColumn {
  title: string;
  read: (values: Value[]) => Cell;
}

function flatten({ columns, rows }: ReportTable): FlatColumn[] {
  return columns.flatMap(({ title }, at): FlatColumn[] => {
    const currencies = rows
      .flatMap(({ values, before }) => [values[at], before?.[at]])
      .flatMap((value) => (Array.isArray(value) ? value.map(({ currency }) => currency) : []));
    const cell = (values: Value[], currency?: string): Cell => {
      const value = values[at];
      if (typeof value === "number") return Number(value.toFixed(6));
      if (!Array.isArray(value)) return value;
      const earned = value.find((one) => one.currency === currency);
      return earned && earned.net / 100;
    };
    if (currencies.length === 0) return [{ title, read: cell }];
    return [...new Set(currencies)].toSorted().map((currency) => ({
      title: `${title} (${currency})`,
      read: (values) => cell(values, currency),
    }));
  });
}

/** One table, with the period before in the columns to the right. */
export function formatTableCsv(table: ReportTable): string {
  const columns = flatten(table);
  const earlier = table.rows.some(({ before }) => before) ? columns : [];
  return toCsv([
    [
      table.subject,
      ...columns.map(({ title }) => title),
      ...earlier.map(({ title }) => `${title}, period before`),
    ],
    ...table.rows.map(({ label, values, before = [] }) => [
      label,
      ...columns.map(({ read }) => read(values)),
      ...earlier.map(({ read }) => read(before)),
    ]),
  ]);
}

/** The whole report with one figure a line, which is what a pivot table takes. */
export function formatReportCsv(report: Reports): string {
  const { from, to, previous } = report;
  const figures = TABLE_NAMES.flatMap((name) => {
    const table = TABLES[name](report);
    const columns = flatten(table);
    return table.rows.flatMap(({ label, values, before = [] }) =>
      columns.map(({ title, read }) => [name, label, title, read(values), read(before)]),
    );
  });
  return toCsv([
    ["Table", "Name", "Figure", "Value", "Period before"],
    ["period", "First day", "UTC", from, previous.from],
    ["period", "Last day", "UTC", to, previous.to],
    ...[COVERAGE, ...listProblems(report)].map((note) => ["notes", note, "", "", ""]),
    ...figures.filter((line) => line.slice(3).some((cell) => (cell ?? "") !== "")),
  ]);
}
