import type { Chart, ChartRow } from "./chart.ts";
import { wilsonInterval } from "../statistics.ts";
import type { Counts, Share, Shares } from "./aggregates.ts";
import { rankShares, sumByYear, sumShares, type Count } from "./counts.ts";
import { formatMonth, formatNumber, formatPercent } from "./format.ts";

type Caption = Pick<Chart, "id" | "title" | "source">;

/** Builds the charts of one data set, which share their source line and the unit that they count. */
interface ChartSet {
  bars(id: string, title: string, heading: string, counts: readonly Count[]): Chart;
  years(id: string, title: string, counts: Counts): Chart;
  months(id: string, title: string, counts: Counts): Chart;
  shares(id: string, title: string, shares: Shares): Chart;
}

/** As many years as fit under a chart on a phone. */
const MAX_TICKS = 5;
const MAX_DIGITS = 12;

const csvPath = (id: string): string => `/media/research/${id}.csv`;

/** At most four round steps from zero that reach `highest`. */
export function buildScale(highest: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, highest / 4)));
  const step = ([1, 2, 5].find((factor) => factor * magnitude * 4 >= highest) ?? 10) * magnitude;
  return Array.from({ length: Math.max(1, Math.ceil(highest / step)) + 1 }, (_, at) => at * step);
}

export function createChartSet(source: string, unit: string): ChartSet {
  const bars: ChartSet["bars"] = (id, title, heading, counts) => {
    const highest = Math.max(0, ...counts.map(([, value]) => value));
    const [top] = counts.find(([, value]) => value === highest) ?? [];
    return {
      id,
      title,
      source,
      kind: "bars",
      description: top ? `${title}. Highest: ${top}, with ${formatNumber(highest)}.` : title,
      rows: counts.map(([label, value]) => ({ label, value, figure: formatNumber(value) })),
      scale: [0, highest || 1],
      table: { headings: [heading, unit], rows: [...counts] },
      csv: csvPath(id),
    };
  };
  return {
    bars,
    years: (id, title, counts) => toColumns(bars(id, title, "Year", sumByYear(counts)), 1),
    months(id, title, counts) {
      const named = Object.entries(counts).map(([at, count]): Count => [formatMonth(at), count]);
      return toColumns(bars(id, title, "Month", named), 12);
    },
    shares: (id, title, shares) => buildIndustryChart({ id, title, source }, shares),
  };
}

/** Stands the bars upright along a time axis. Each label ends in its year. */
function toColumns(chart: Chart, rowsPerYear: number): Chart {
  const every = rowsPerYear * Math.ceil(chart.rows.length / rowsPerYear / MAX_TICKS);
  const rows = chart.rows.map((row, at) => ({
    ...row,
    tick: at % every ? undefined : row.label.slice(-4),
  }));
  return { ...chart, kind: "columns", rows, scale: buildScale(chart.scale.at(-1) ?? 1) };
}

/** Ransomware's share of each industry's breaches, with 95% intervals, against that of all. */
export function buildIndustryChart(caption: Caption, shares: Shares): Chart {
  const all = sumShares(shares);
  const industries = rankShares(shares);
  const rows = industries.map(([label, share]) => buildIndustryRow(label, share, all));
  return {
    ...caption,
    kind: "intervals",
    description: `${caption.title}. ${rows.map(({ label, figure }) => `${label} ${figure}`).join(", ")}.`,
    rows,
    scale: [0, 25, 50, 75, 100],
    reference: {
      label: `All industries: ${formatPercent(all.hits, all.total)}`,
      value: toPercent(all.hits / (all.total || 1)),
    },
    table: {
      headings: ["Industry", "Ransomware", "All notices", "Share (%)", "Low (%)", "High (%)"],
      rows: industries.map(([label, { hits, total }]) => {
        const { low, high } = wilsonInterval(hits, total);
        return [label, hits, total, ...[hits / total, low, high].map(toPercent)];
      }),
    },
    csv: csvPath(caption.id),
  };
}

function buildIndustryRow(label: string, { hits, total }: Share, all: Share): ChartRow {
  const { low, high } = wilsonInterval(hits, total);
  const basis = `${formatNumber(hits)} of ${formatNumber(total)}`;
  const overall = all.hits / all.total;
  const relation = low > overall ? "lies above" : high < overall ? "lies below" : "includes";
  const digits =
    relation === "includes" ? 0 : digitsToTellApart(low > overall ? low : high, overall);
  const [from, to, reference] = [low, high, overall].map(
    (part) => `${(100 * part).toFixed(digits)}%`,
  );
  return {
    label,
    value: toPercent(hits / total),
    figure: formatPercent(hits, total),
    interval: { low: toPercent(low), high: toPercent(high), basis },
    reading:
      `Ransomware was behind ${basis} breach notices. The 95% interval runs from ${from} ` +
      `to ${to}, which ${relation} the ${reference} of all industries together.`,
  };
}

/** The fewest decimals with which two fractions read as different percentages. */
function digitsToTellApart(one: number, other: number): number {
  let digits = 0;
  while (digits < MAX_DIGITS && (100 * one).toFixed(digits) === (100 * other).toFixed(digits))
    digits++;
  return digits;
}

function toPercent(fraction: number): number {
  return Math.round(fraction * 1000) / 10;
}
