import type { Chart } from "#domain/research/chart.ts";
import type { Block, Chapter } from "#domain/content/report.ts";
import { COLUMN, MARGIN, WHITE, type Paper, type TextStyle } from "./paper.ts";
import { PLOTS } from "./plots.ts";

const PADDING = 16;
const SPACE = 14;
const HIGHEST_PICTURE = 360;

type Items<Type> = Extract<Block, { type: Type; items: unknown }>["items"];

const body = ({ palette }: Paper): TextStyle => ({ size: 11, color: palette.ink, gap: 4 });

export function drawChapter(paper: Paper, { eyebrow, title, blocks }: Chapter): void {
  const { strong, ink } = paper.palette;
  paper.newPage();
  paper.pdf.outline.addItem(title);
  flow(paper, "P", eyebrow, { size: 10.5, color: strong, weight: "bold" }, 4);
  flow(paper, "H2", title, { size: 25, color: ink, weight: "bold", gap: -2 }, SPACE);
  for (const block of blocks) {
    if (block.type === "text") flow(paper, "P", block.text, body(paper), SPACE - 3);
    else if (block.type === "chart") drawChart(paper, block.chart);
    else if (block.type === "picture") drawPicture(paper, block);
    else if (block.type === "figures") drawFigures(paper, block.items);
    else drawPoints(paper, block.items);
  }
}

function flow(
  paper: Paper,
  tag: "H2" | "P",
  text: string,
  style: TextStyle,
  spaceAfter: number,
): void {
  const top = paper.reserve(paper.measureHeight(text, style), spaceAfter);
  paper.tagged(tag, () => paper.write(text, MARGIN, top, style));
}

function drawChart(paper: Paper, chart: Chart): void {
  const { ink, deep, tint } = paper.palette;
  const [x, width] = [MARGIN + PADDING, COLUMN - 2 * PADDING];
  const title: TextStyle = { size: 11, color: ink, weight: "bold", width };
  const note: TextStyle = { size: 8, color: deep, width };
  const source = `Source: ${chart.source}`;
  const plot = PLOTS[chart.kind];
  const plotTop = PADDING + paper.measureHeight(chart.title, title) + 10;
  const noteTop = plotTop + plot.height(chart) + 5;
  const height = noteTop + paper.measureHeight(source, note) + PADDING - 3;

  const top = paper.reserve(height, SPACE);
  paper.decoration(() => paper.pdf.roundedRect(MARGIN, top, COLUMN, height, 10).fill(tint));
  paper.tagged("H3", () => paper.write(chart.title, x, top + PADDING, title));
  const figures = chart.rows.map(({ label, figure }) => `${label}: ${figure}`).join("; ");
  paper.tagged("Figure", () => plot.draw(paper, chart, { x, y: top + plotTop, width }), figures);
  paper.tagged("P", () => paper.write(source, x, top + noteTop, note));
}

function drawPicture(
  paper: Paper,
  { picture, caption }: Extract<Block, { type: "picture" }>,
): void {
  const raster = paper.pictures.blocks.get(picture);
  if (!raster) throw new Error("A picture of the report was not drawn");
  const note: TextStyle = { size: 9, color: paper.palette.deep, align: "center" };
  const height = Math.min(COLUMN / raster.ratio, HIGHEST_PICTURE);
  const below = caption ? 8 + paper.measureHeight(caption, note) : 0;
  const top = paper.reserve(height + below, SPACE);
  const left = MARGIN + (COLUMN - height * raster.ratio) / 2;
  paper.tagged(
    "Figure",
    () => paper.pdf.image(raster.png, left, top, { height }),
    picture.description,
  );
  if (caption) paper.tagged("P", () => paper.write(caption, MARGIN, top + height + 8, note));
}

function drawFigures(paper: Paper, items: Items<"figures">): void {
  const { night, softOnDark } = paper.palette;
  const step = (COLUMN - PADDING) / items.length;
  const caption: TextStyle = { size: 9.5, color: softOnDark, width: step - PADDING - 4, gap: 2 };
  const height = 76 + Math.max(...items.map(({ label }) => paper.measureHeight(label, caption)));
  const top = paper.reserve(height + 6, SPACE + 6) + 6;
  paper.decoration(() => paper.pdf.roundedRect(MARGIN, top, COLUMN, height, 10).fill(night));
  for (const [at, { value, label }] of items.entries()) {
    const x = MARGIN + PADDING + 4 + at * step;
    paper.tagged("P", () => {
      paper.write(value, x, top + PADDING, { size: 32, color: WHITE, weight: "bold" });
      paper.write(label, x, top + 58, caption);
    });
  }
}

function drawPoints(paper: Paper, items: Items<"points">): void {
  const { strong, haze } = paper.palette;
  const heading: TextStyle = { size: 11.5, color: strong, weight: "bold", width: 130, gap: 1.5 };
  const detail: TextStyle = { ...body(paper), width: COLUMN - 150 };
  for (const { title, text } of items) {
    const top = paper.reserve(
      Math.max(paper.measureHeight(title, heading), paper.measureHeight(text, detail)) + 12,
      9,
    );
    paper.decoration(() => paper.pdf.rect(MARGIN, top, COLUMN, 0.8).fill(haze));
    paper.tagged("H3", () => paper.write(title, MARGIN, top + 11, heading));
    paper.tagged("P", () => paper.write(text, MARGIN + 150, top + 12, detail));
  }
  paper.y += 6;
}
