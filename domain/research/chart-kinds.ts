import type { Chart, ChartRow } from "./chart.ts";
import { wilsonInterval } from "../statistics.ts";
import type { Share, Shares } from "./aggregates.ts";
import { overallShare, rankedShares, type Count } from "./counts.ts";
import { formatNumber, formatPercent } from "./format.ts";

type Caption = Pick<Chart, "id" | "title" | "source">;
type CountCaption = Caption & { headings: [label: string, value: string] };

const csvPath = (id: string): string => `/media/research/${id}.csv`;

/** At most four round steps from zero that reach `highest`. */
export function scaleTo(highest: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, highest / 4)));
  const step = ([1, 2, 5].find((factor) => factor * magnitude * 4 >= highest) ?? 10) * magnitude;
  return Array.from({ length: Math.max(1, Math.ceil(highest / step)) + 1 }, (_, at) => at * step);
}

export function barChart({ headings, ...caption }: CountCaption, counts: readonly Count[]): Chart {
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

export function columnChart(
  caption: CountCaption,
  counts: readonly Count[],
  tickOf: (label: string, at: number) => string | undefined,
): Chart {
  const chart = barChart(caption, counts);
  const rows = chart.rows.map((row, at) => ({ ...row, tick: tickOf(row.label, at) }));
  return { ...chart, kind: "columns", rows, scale: scaleTo(chart.scale.at(-1) ?? 1) };
}

/** Ransomware's share of each industry's breaches, with 95% intervals, against that of all. */
export function industryChart(caption: Caption, shares: Shares): Chart {
  const all = overallShare(shares);
  const industries = rankedShares(shares);
  const rows = industries.map(([label, share]) => industryRow(label, share, all));
  return {
    ...caption,
    kind: "intervals",
    description: `${caption.title}. ${rows.map(({ label, figure }) => `${label} ${figure}`).join(", ")}.`,
    rows,
    scale: [0, 25, 50, 75, 100],
    reference: {
      label: `All industries: ${formatPercent(all.hits, all.total)}`,
      value: percentage(all.hits / (all.total || 1)),
    },
    table: {
      headings: ["Industry", "Ransomware", "All notices", "Share (%)", "Low (%)", "High (%)"],
      rows: industries.map(([label, { hits, total }]) => {
        const { low, high } = wilsonInterval(hits, total);
        return [label, hits, total, ...[hits / total, low, high].map(percentage)];
      }),
    },
    csv: csvPath(caption.id),
  };
}

function industryRow(label: string, { hits, total }: Share, all: Share): ChartRow {
  const { low, high } = wilsonInterval(hits, total);
  const basis = `${formatNumber(hits)} of ${formatNumber(total)}`;
  const overall = all.hits / all.total;
  const place = low > overall ? "lies above" : high < overall ? "lies below" : "includes";
  return {
    label,
    value: percentage(hits / total),
    figure: formatPercent(hits, total),
    interval: { low: percentage(low), high: percentage(high), basis },
    reading:
      `Ransomware was behind ${basis} breach notices. The 95% interval runs from ${formatPercent(low)} ` +
      `to ${formatPercent(high)}, which ${place} the ${formatPercent(overall)} of all industries together.`,
  };
}

function percentage(fraction: number): number {
  return Math.round(fraction * 1000) / 10;
}
