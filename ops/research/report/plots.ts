import type { Chart } from "#domain/research/chart.ts";
import { formatNumber } from "#domain/research/format.ts";
import { WHITE, type Paper, type TextStyle } from "./paper.ts";

interface Area {
  x: number;
  y: number;
  width: number;
}

interface Plot {
  height: (chart: Chart) => number;
  draw: (paper: Paper, chart: Chart, area: Area) => void;
}

const BAR_ROW = 18;
const INTERVAL_ROW = 23;
const COLUMNS_HEIGHT = 150;

export const PLOTS: Record<Chart["kind"], Plot> = {
  bars: { height: ({ rows }) => rows.length * BAR_ROW, draw: drawBars },
  columns: { height: () => COLUMNS_HEIGHT + 28, draw: drawColumns },
  intervals: { height: ({ rows }) => rows.length * INTERVAL_ROW + 30, draw: drawIntervals },
};

const label = ({ palette }: Paper): TextStyle => ({ size: 9, color: palette.ink });
const figure = (paper: Paper): TextStyle => ({ ...label(paper), weight: "bold" });
const axis = ({ palette }: Paper): TextStyle => ({ size: 8, color: palette.deep });
const scaleEnd = ({ scale }: Chart): number => scale.at(-1) ?? 1;
const highestValue = ({ rows }: Chart): number => Math.max(...rows.map(({ value }) => value));

function labelWidth(paper: Paper, { rows }: Chart): number {
  return Math.max(0, ...rows.map((row) => paper.measureWidth(row.label, label(paper)))) + 14;
}

function writeCentred(paper: Paper, text: string, x: number, y: number, style: TextStyle): void {
  paper.write(text, x - paper.measureWidth(text, style) / 2, y, style);
}

function drawBars(paper: Paper, chart: Chart, { x, y, width }: Area): void {
  const { strong, primary } = paper.palette;
  const left = x + labelWidth(paper, chart);
  for (const [at, row] of chart.rows.entries()) {
    const top = y + at * BAR_ROW;
    const length = (row.value / scaleEnd(chart)) * (x + width - left - 34);
    paper.write(row.label, x, top, label(paper));
    paper.pdf.roundedRect(left, top, length, 11, Math.min(2, length / 2));
    paper.pdf.fill(row.value === highestValue(chart) ? strong : primary);
    paper.write(row.figure, left + length + 5, top, figure(paper));
  }
}

function drawColumns(paper: Paper, chart: Chart, { x, y, width }: Area): void {
  const { pdf, palette } = paper;
  const left = x + 26;
  const step = (x + width - left) / chart.rows.length;
  const crowded = chart.rows.length > 12;
  const level = (value: number): number => y + 10 + COLUMNS_HEIGHT * (1 - value / scaleEnd(chart));
  for (const value of chart.scale) {
    pdf.rect(left, level(value), x + width - left, 0.6).fill(palette.haze);
    paper.write(formatNumber(value), x - 10, level(value) - 5, {
      ...axis(paper),
      width: 30,
      align: "right",
    });
  }
  for (const [at, row] of chart.rows.entries()) {
    const middle = left + (at + 0.5) * step;
    const highest = row.value === highestValue(chart);
    pdf.rect(middle - step * 0.36, level(row.value), step * 0.72, level(0) - level(row.value));
    pdf.fill(highest ? palette.strong : palette.primary);
    if (highest || !crowded)
      writeCentred(paper, row.figure, middle, level(row.value) - 13, figure(paper));
    const tick = crowded ? row.tick : row.label;
    if (tick) writeCentred(paper, tick, middle, level(0) + 5, axis(paper));
  }
}

function drawIntervals(paper: Paper, chart: Chart, { x, y, width }: Area): void {
  const { pdf, palette } = paper;
  const left = x + labelWidth(paper, chart);
  const right = x + width - 90;
  const place = (value: number): number => left + (value / scaleEnd(chart)) * (right - left);
  const top = y + 14;
  const height = chart.rows.length * INTERVAL_ROW;
  for (const value of chart.scale) {
    pdf.rect(place(value), top, 0.6, height).fill(palette.haze);
    writeCentred(paper, `${value}%`, place(value), top + height + 4, axis(paper));
  }
  if (chart.reference) {
    const at = place(chart.reference.value);
    pdf.moveTo(at, top - 2).lineTo(at, top + height);
    pdf.dash(2, { space: 2 }).lineWidth(0.8).stroke(palette.deep).undash();
    writeCentred(paper, chart.reference.label, at, y, axis(paper));
  }
  for (const [at, row] of chart.rows.entries()) {
    const middle = top + (at + 0.5) * INTERVAL_ROW;
    const { low = row.value, high = row.value, basis = "" } = row.interval ?? {};
    paper.write(row.label, x, middle - 5.5, label(paper));
    pdf.rect(place(low), middle - 3, place(high) - place(low), 6).fill(palette.primary);
    pdf.circle(place(row.value), middle, 4.5).lineWidth(1.2).fillAndStroke(palette.night, WHITE);
    paper.write(row.figure, right + 6, middle - 5.5, {
      ...figure(paper),
      width: 28,
      align: "right",
    });
    paper.write(basis, right + 36, middle - 4.5, { ...axis(paper), width: 54, align: "right" });
  }
}
