import type { Earnings } from "../orders/sales.ts";

/** A list of earnings is an amount in each currency. Null is a figure that does not exist. */
export type Value = number | string | Earnings[] | null;

export interface Column {
  title: string;
  /** A share is a fraction. */
  kind: "count" | "share" | "money" | "text";
}

export interface Row {
  /** As stored, such as `DE`, and in words, such as "Germany". */
  name: string;
  label: string;
  /** One for each column. */
  values: Value[];
  /** The same in the period before, if the table compares. */
  before?: Value[] | undefined;
}

/** The console, the command line and the CSV export all show these, so that they agree. */
export interface ReportTable {
  title: string;
  /** What the rows are, such as "Country". */
  subject: string;
  columns: Column[];
  rows: Row[];
}

export type Columns<Item> = Record<string, [kind: Column["kind"], read: (item: Item) => Value]>;

interface TableSource<Item> {
  title: string;
  subject: string;
  columns: Columns<Item>;
  items: readonly Item[];
  itemsBefore?: readonly Item[];
  label?: ((name: string) => string) | undefined;
}

const NOTHING: Record<Column["kind"], Value> = { count: 0, share: null, money: [], text: null };

/** A name that only the period before has gets a row too, since a source that dried up is news. */
export function buildTable<Item extends { name: string }>(source: TableSource<Item>): ReportTable {
  const { title, subject, items, itemsBefore, label = (name) => name } = source;
  const columns = Object.entries(source.columns);
  const [now, before] = [items, itemsBefore ?? []].map(
    (list) => new Map(list.map((item) => [item.name, item])),
  );
  const read = (item: Item | undefined): Value[] =>
    columns.map(([, [kind, value]]) => (item ? value(item) : NOTHING[kind]));
  const names = new Set([...items, ...(itemsBefore ?? [])].map(({ name }) => name));
  return {
    title,
    subject,
    columns: columns.map(([heading, [kind]]) => ({ title: heading, kind })),
    rows: Array.from(names, (name) => ({
      name,
      label: label(name),
      values: read(now?.get(name)),
      before: itemsBefore && read(before?.get(name)),
    })),
  };
}

export const share = (part: number, whole: number): number | null => (whole ? part / whole : null);
