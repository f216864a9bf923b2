import { brandPlaceholders, type Brand } from "#domain/content/brand.ts";
import type { Chart } from "#domain/content/chart.ts";
import { toCsv } from "#domain/text/csv.ts";
import type { Placeholders } from "#domain/text/placeholders.ts";
import { aggregatesSchema } from "#domain/research/aggregates.ts";
import { buildCharts } from "#domain/research/charts.ts";
import { researchPlaceholders } from "#domain/research/placeholders.ts";
import { reportSchema } from "#domain/research/report.ts";
import { entryOf, type MediaFiles } from "../content/entries.ts";
import type { Sources } from "../content/sources.ts";
import { AGGREGATES_FILE } from "./import.ts";
import { reportEntry } from "./report/entry.ts";

const REPORT_TEXT = "content/research/report.yaml";

export interface Research {
  placeholders: Placeholders;
  charts: Map<string, Chart>;
  media: MediaFiles;
}

/** All that follows from `content/research`. A site without that folder gets nothing. */
export function readResearch(sources: Sources, brand: Brand, reportFile: string): Research {
  if (!sources.has(AGGREGATES_FILE) && !sources.has(REPORT_TEXT)) {
    return { placeholders: {}, charts: new Map(), media: new Map() };
  }
  const json = sources.json(AGGREGATES_FILE);
  const aggregates =
    json === undefined ? undefined : sources.check(AGGREGATES_FILE, aggregatesSchema, json);
  // Going on would bury the cause under every placeholder that is now unknown.
  if (!aggregates) throw sources.failure();

  const placeholders = researchPlaceholders(aggregates);
  const charts = new Map(buildCharts(aggregates).map((chart) => [chart.id, chart]));
  const media: MediaFiles = new Map(
    Array.from(charts.values(), (chart) => [chart.csv, entryOf(csvOf(chart))]),
  );
  if (sources.has(REPORT_TEXT)) {
    const report = sources.yaml(REPORT_TEXT, reportSchema(charts), {
      ...brandPlaceholders(brand),
      ...placeholders,
    });
    if (report) media.set(reportFile, reportEntry(report, brand));
  }
  return { placeholders, charts, media };
}

/** The credit is a column, so that it travels with the figures and the file stays one table. */
function csvOf({ table, source }: Chart): string {
  return toCsv([[...table.headings, "Source"], ...table.rows.map((row) => [...row, source])]);
}
