import type { ReactNode } from "react";
import type { ArmReport, ExperimentReport, Reports } from "#domain/operator/api.ts";
import { Bar } from "../../components/layout.tsx";
import { Table } from "../../components/table.tsx";
import { formatCount, formatDay, formatNumber, formatPercent } from "../../text/format.ts";

export const sumCounts = (rows: readonly { count: number }[]): number =>
  rows.reduce((sum, { count }) => sum + count, 0);

export function DailyChart({ days }: { days: Reports["viewsByDay"] }): ReactNode {
  const [busiest] = days.toSorted((one, other) => other.count - one.count);
  if (!busiest?.count) return <p className="empty">No page view was counted in this period.</p>;
  const ends = [days[0], days.at(-1)].map((end) => formatDay(end?.day ?? busiest.day));
  const summary = `Page views by day. The busiest was ${formatDay(busiest.day)}, with ${formatNumber(busiest.count)}.`;
  return (
    <>
      <div className="daily" role="img" aria-label={summary}>
        <span>{formatNumber(busiest.count)}</span>
        <div className="columns">
          {days.map(({ day, count }) => (
            <i
              key={day}
              title={`${formatDay(day)}: ${formatCount(count, "view")}`}
              style={{ blockSize: `${(count / busiest.count) * 100}%` }}
            />
          ))}
        </div>
        <div className="axis">
          <span>{ends[0]}</span>
          <span>{ends[1]}</span>
        </div>
      </div>
      <details>
        <summary>The figures by day</summary>
        <Table
          name="Page views by day"
          rows={days}
          columns={{ Day: ({ day }) => formatDay(day), Views: ({ count }) => formatNumber(count) }}
        />
      </details>
    </>
  );
}

const FIRST_BARS = 8;

/** Each bar has its name and number as text, so that screen readers miss nothing. */
export function Ranking<Row extends { count: number }>(props: {
  rows: Row[];
  label: (row: Row) => string;
  hasShares?: boolean;
  empty: string;
}): ReactNode {
  const { rows, label, hasShares, empty } = props;
  if (rows.length === 0) return <p className="empty">{empty}</p>;
  const whole = hasShares ? sumCounts(rows) : Math.max(...rows.map(({ count }) => count));
  const describe = ({ count }: Row): string =>
    hasShares ? `${formatPercent(count / whole)} (${formatNumber(count)})` : formatNumber(count);
  const list = (some: Row[]): ReactNode => (
    <ul className="ranking">
      {some.map((row) => (
        <li key={label(row)}>
          <span>{label(row)}</span> <strong>{describe(row)}</strong>
          <Bar share={row.count / whole} />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {list(rows.slice(0, FIRST_BARS))}
      {rows.length > FIRST_BARS && (
        <details>
          <summary>{rows.length - FIRST_BARS} more</summary>
          {list(rows.slice(FIRST_BARS))}
        </details>
      )}
    </>
  );
}

export function Arms({ id, arms, verdict, leader }: ExperimentReport): ReactNode {
  const widest = Math.max(...arms.map(({ interval }) => interval.high)) || 1;
  const along = (rate: number): string => `${(rate / widest) * 100}%`;
  const renderRange = ({ rate, interval: { low, high } }: ArmReport): ReactNode => (
    <span className="actions measured">
      <span className="bar interval">
        <i style={{ marginInlineStart: along(low), inlineSize: along(high - low) }} />
        <b style={{ insetInlineStart: along(rate) }} />
      </span>
      {formatPercent(low)} to {formatPercent(high)}
    </span>
  );
  return (
    <>
      <p className={leader ? "notice good" : "notice"}>{verdict}</p>
      <Table
        name={`Arms of ${id}`}
        rows={arms}
        columns={{
          Arm: ({ name }) => <strong>{name}</strong>,
          Views: ({ views }) => formatNumber(views),
          "Checkout clicks": ({ checkoutClicks }) => formatNumber(checkoutClicks),
          Rate: ({ views, rate }) => (views > 0 ? formatPercent(rate) : "–"),
          "Likely range (95%)": (arm) => (arm.views > 0 ? renderRange(arm) : "–"),
        }}
      />
    </>
  );
}
