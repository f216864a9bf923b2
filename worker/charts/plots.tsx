import type { ReactNode } from "react";
import type { Chart } from "#domain/research/chart.ts";
import { formatNumber } from "#domain/research/format.ts";

// No drawing has a viewBox: shapes are placed in percentages, so text keeps its size on a phone.

interface PlotProps {
  chart: Chart;
  /** The label of the row to stress. */
  picked?: string | undefined;
}

/** More columns than this leave no room for a figure on each. */
const ROOMY_COLUMNS = 10;

const percent = (fraction: number): string => `${Math.round(fraction * 10_000) / 100}%`;
const along = ({ scale }: Chart, value: number): number => value / (scale.at(-1) ?? 1);

export function Plot({ chart, picked }: PlotProps): ReactNode {
  return chart.kind === "columns" ? (
    <Columns chart={chart} />
  ) : (
    <Rows chart={chart} picked={picked} />
  );
}

function Columns({ chart }: PlotProps): ReactNode {
  const { rows, scale } = chart;
  const peak = rows.reduce(
    (best, row) => (row.value > best.value ? row : best),
    rows[0] ?? { value: 0 },
  );
  const level = (value: number): string => percent(1 - along(chart, value));
  const across = (at: number): string => percent(at / rows.length);
  return (
    <svg className="chart-columns" role="img" aria-label={chart.description}>
      {scale.map((value) => (
        <g key={value}>
          <line x2="100%" y1={level(value)} y2={level(value)} />
          <text x="-6" y={level(value)} dy="4" textAnchor="end">
            {formatNumber(value)}
          </text>
        </g>
      ))}
      {rows.map((row, at) => (
        <g key={row.label} className={row === peak ? "picked" : undefined}>
          <rect
            x={across(at + 0.14)}
            y={level(row.value)}
            width={across(0.72)}
            height={percent(along(chart, row.value))}
            rx="2"
          />
          {(row === peak || rows.length <= ROOMY_COLUMNS) && (
            <text className="chart-value" x={across(at + 0.5)} y={level(row.value)} dy="-6">
              {row.figure}
            </text>
          )}
          {row.tick && (
            <text x={across(at + 0.5)} y="100%" dy="20">
              {row.tick}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

function Rows({ chart, picked }: PlotProps): ReactNode {
  const place = (value: number): string => percent(along(chart, value));
  const { reference } = chart;
  return (
    <>
      <ul className="chart-rows">
        {chart.rows.map(({ label, value, figure, interval }) => (
          <li key={label} className={label === picked ? "picked" : undefined}>
            <span>{label}</span> {interval && <small>{interval.basis}</small>} <b>{figure}</b>
            <svg aria-hidden="true">
              <rect className="chart-track" width="100%" height="100%" rx="3" />
              <rect
                x={interval && place(interval.low)}
                width={place(interval ? interval.high - interval.low : value)}
                height="100%"
                rx="3"
              />
              {reference && (
                <line
                  className="chart-rule"
                  x1={place(reference.value)}
                  x2={place(reference.value)}
                  y1="-4"
                  y2="16"
                />
              )}
              {interval && <circle cx={place(value)} cy="50%" r="6" />}
            </svg>
          </li>
        ))}
      </ul>
      {reference && (
        <svg className="chart-axis" role="img" aria-label={reference.label}>
          {chart.scale.map((value, at, { length }) => (
            <text
              key={value}
              x={place(value)}
              y="14"
              textAnchor={at === 0 ? "start" : at === length - 1 ? "end" : undefined}
            >
              {`${value}%`}
            </text>
          ))}
          <line className="chart-rule" x1="1" x2="1" y1="27" y2="43" />
          <text x="10" y="40" textAnchor="start">
            {reference.label}
          </text>
        </svg>
      )}
    </>
  );
}
