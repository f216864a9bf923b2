import { OTHER } from "./labels.ts";

/**
 * The tables of counts, each with the most names that it keeps for a day. The limits on free text
 * keep a day within one row of D1, whatever is sent.
 */
const TABLE_LIMITS = {
  pages: 2000,
  missingPaths: 200,
  sources: 200,
  referrers: 200,
  mediums: 50,
  utmCampaigns: 200,
  coupons: 100,
  countries: 300,
  // The site itself names the rows of these.
  campaigns: Infinity,
  experiments: Infinity,
  /** Arms without a run, from the first release's rows. */
  arms: Infinity,
  devices: Infinity,
  languages: Infinity,
  downloads: Infinity,
  leads: Infinity,
  vitals: Infinity,
  consent: Infinity,
  notCounted: Infinity,
  demo: Infinity,
};

export type Table = keyof typeof TABLE_LIMITS;

/** Such as `["pages", "/plans", "views"]`. Only the name may be a sender's text. */
export type Count = [table: Table, name: string, measure: string, amount?: number];

export type Measures = Record<string, number>;

/** Rows are pairs, since a name such as `__proto__` is not safe as a key. */
export type StoredTally = Partial<Record<Table, [name: string, measures: Measures][]>>;

/** Counts, added up by table, name and measure. */
export class Tally {
  readonly #tables = new Map<Table, Map<string, Measures>>();

  add(counts: Iterable<Count>): this {
    for (const [table, name, measure, amount = 1] of counts)
      addRow(this.#open(table), name, { [measure]: amount });
    return this;
  }

  merge(stored: StoredTally): this {
    for (const table of Object.keys(stored) as Table[]) {
      const rows = this.#open(table);
      for (const [name, measures] of stored[table] ?? []) addRow(rows, name, measures);
    }
    return this;
  }

  rows(table: Table): ReadonlyMap<string, Measures> {
    return this.#tables.get(table) ?? new Map();
  }

  /** The largest rows first. Those beyond `limit` are added up under "other". */
  largest(table: Table, limit: number): [name: string, measures: Measures][] {
    const sorted = Array.from(this.rows(table), (row) => ({ row, size: sum(row[1]) }))
      .toSorted((first, second) => second.size - first.size)
      .map(({ row }) => row);
    if (sorted.length <= limit) return sorted;
    const rows = new Map<string, Measures>();
    for (const [at, [name, measures]] of sorted.entries())
      addRow(rows, at < limit ? name : OTHER, measures);
    return [...rows];
  }

  /** Holds every table to `limit` names, and "other". */
  trim(limit: number): void {
    for (const [table, rows] of this.#tables)
      if (rows.size > limit) this.#tables.set(table, new Map(this.largest(table, limit)));
  }

  total(table: Table, measure: string): number {
    return this.rows(table)
      .values()
      .reduce((total, measures) => total + (measures[measure] ?? 0), 0);
  }

  /** For storage, with each table held to its limit. */
  toJSON(): StoredTally {
    return Object.fromEntries(
      Array.from(this.#tables, ([table, rows]) => [
        table,
        rows.size > TABLE_LIMITS[table] ? this.largest(table, TABLE_LIMITS[table]) : [...rows],
      ]),
    );
  }

  #open(table: Table): Map<string, Measures> {
    const rows = this.#tables.get(table) ?? new Map<string, Measures>();
    this.#tables.set(table, rows);
    return rows;
  }
}

function addRow(rows: Map<string, Measures>, name: string, measures: Measures): void {
  const row = rows.get(name);
  if (!row) return void rows.set(name, { ...measures });
  for (const measure in measures) row[measure] = (row[measure] ?? 0) + (measures[measure] ?? 0);
}

function sum(measures: Measures): number {
  return Object.values(measures).reduce((total, amount) => total + amount, 0);
}
