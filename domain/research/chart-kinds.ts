import type { Chart, ChartRow } from "./chart.ts";
import { wilsonInterval } from "../statistics.ts";
import type { Share, Shares } from "./aggregates.ts";
import { sumShares, rankShares, type Count } from "./counts.ts";
import { formatNumber, formatPercent } from "./format.ts";

export type Caption = Pick<Chart, "id" | "title" | "source">;
type Headings = [label: string, value: string];

const csvPath = (id: string): string => `/media/research/${id}.csv`;

/** At most four round steps from zero that reach `highest`. */
export function buildScale(highest: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, highest / 4)));
  const step = ([1, 2, 5].find((factor) => factor * magnitude * 4 >= highest) ?? 10) * magnitude;
  return Array.from({ length: Math.max(1, Math.ceil(highest / step)) + 1 }, (_, at) => at * step);
}

export function buildBarChart(
  caption: Caption,
  headings: Headings,
  counts: readonly Count[],
): Chart {
  const highest = Math.max(0, ...counts.map(([, value]) => value));
  const [top] = counts.find(([, value]) => value === highest) ?? [];
  return {
    ...caption,
    kind: "bars",
    description: top
      ? `${caption.title}. Highest: ${top}, with ${formatNumber(highest)}.`
      : caption.title,
    rows: counts.map(([label, value]) => ({ label, value, figure: formatNumber(value) })),
    scale: [0, highest || 1],
    table: { headings, rows: [...counts] },
    csv: csvPath(caption.id),
  };
}

export function toColumnChart(chart: Chart, ticks: readonly (string | undefined)[]): Chart {
  const rows = chart.rows.map((row, at) => ({ ...row, tick: ticks[at] }));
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
  return {
    label,
    value: toPercent(hits / total),
    figure: formatPercent(hits, total),
    interval: { low: toPercent(low), high: toPercent(high), basis },
    reading:
      `Ransomware was behind ${basis} breach notices. The 95% interval runs from ${formatPercent(low)} ` +
      `to ${formatPercent(high)}, which ${relation} the ${formatPercent(overall)} of all industries together.`,
  };
}

function toPercent(fraction: number): number {
  return Math.round(fraction * 1000) / 10;
}
