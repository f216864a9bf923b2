export interface ChartRow {
  label: string;
  /** A count or, in a chart of intervals, a percentage. */
  value: number;
  /** The value as it is printed. */
  figure: string;
  /** What a column prints under itself. Where columns crowd, only some have one. */
  tick?: string | undefined;
  interval?: { low: number; high: number; basis: string };
  /** The row in a sentence, for the reader who picks it. */
  reading?: string;
}

/** A chart with everything that its drawing, its table and its CSV file show. */
export interface Chart {
  id: string;
  kind: "bars" | "columns" | "intervals";
  title: string;
  /** The drawing in a sentence, for those who cannot see it. */
  description: string;
  source: string;
  rows: ChartRow[];
  /** Round values from zero. The last is the end of the scale. */
  scale: number[];
  /** A value to compare every row with. */
  reference?: { label: string; value: number };
  table: { headings: string[]; rows: (string | number)[][] };
  /** The path of its CSV file. */
  csv: string;
}
