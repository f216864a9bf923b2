import type { ReactNode } from "react";
import type { Chart } from "#domain/research/chart.ts";
import { formatNumber } from "#domain/research/format.ts";
import { useRenderContext } from "../render/context.tsx";
import { Plot } from "./plots.tsx";

/** A chart with its caption, source, table and CSV file. */
export function ChartFigure({
  chart,
  picked,
}: {
  chart: Chart;
  picked?: string | undefined;
}): ReactNode {
  const { t, uiLang, media } = useRenderContext();
  return (
    <figure className="chart-figure" lang="en" dir="ltr">
      <figcaption>{chart.title}</figcaption>
      <Plot chart={chart} picked={picked} />
      <p>
        <span {...uiLang}>{t("chart.source")}</span>: {chart.source}.{" "}
        <a
          href={media(chart.csv)}
          download
          aria-label={`${t("chart.csv")}: ${chart.title}`}
          {...uiLang}
        >
          {t("chart.csv")}
        </a>
      </p>
      <details>
        <summary {...uiLang}>{t("chart.table")}</summary>
        <Figures chart={chart} />
      </details>
    </figure>
  );
}

function Figures({ chart: { table, title } }: { chart: Chart }): ReactNode {
  return (
    // It scrolls on a phone, so a keyboard must be able to reach it.
    <div role="region" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {table.headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(([label, ...cells]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {cells.map((cell, at) => (
                <td key={at}>{typeof cell === "number" ? formatNumber(cell) : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
