import type { ReactNode } from "react";
import type { ExperimentReport, Reports } from "#domain/operator/api.ts";
import { Bar } from "../../parts/layout.tsx";
import { Table } from "../../parts/table.tsx";
import { dayInWords } from "../../parts/times.tsx";
import { pluralise, figure, percentage } from "../../wording.ts";

export const totalOf = (rows: readonly { count: number }[]): number =>
  rows.reduce((sum, { count }) => sum + count, 0);

export function DailyChart({ days }: { days: Reports["viewsByDay"] }): ReactNode {
  const [busiest] = days.toSorted((one, other) => other.count - one.count);
  if (!busiest?.count) return <p className="empty">No page view was counted in this period.</p>;
  const ends = [days[0], days.at(-1)].map((end) => dayInWords(end?.day ?? busiest.day));
  const summary = `Page views by day. The busiest was ${dayInWords(busiest.day)}, with ${figure(busiest.count)}.`;
  return (
    <>
      <div className="daily" role="img" aria-label={summary}>
        <span>{figure(busiest.count)}</span>
        <div className="columns">
          {days.map(({ day, count }) => (
            <i
              key={day}
              title={`${dayInWords(day)}: ${pluralise(count, "view")}`}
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
          columns={["Day", "Views"]}
          rows={days.map(({ day, count }) => [dayInWords(day), figure(count)])}
        />
      </details>
    </>
  );
}

const FIRST_BARS = 8;

/** Each bar stands under its own name and figure, so nothing is told by the picture alone. */
export function Ranking(props: {
  rows: { label: string; count: number }[];
  hasShares?: boolean;
  empty: string;
}): ReactNode {
  const { rows, hasShares, empty } = props;
  if (rows.length === 0) return <p className="empty">{empty}</p>;
  const whole = hasShares ? totalOf(rows) : Math.max(...rows.map(({ count }) => count));
  const list = (some: typeof rows): ReactNode => (
    <ul className="ranking">
      {some.map(({ label, count }) => (
        <li key={label}>
          <span>{label}</span>{" "}
          <strong>
            {hasShares ? `${percentage(count / whole)} (${figure(count)})` : figure(count)}
          </strong>
          <Bar share={count / whole} />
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

export function Arms({
  report: { id, arms, verdict, leader },
}: {
  report: ExperimentReport;
}): ReactNode {
  const widest = Math.max(...arms.map(({ interval }) => interval.high)) || 1;
  const along = (rate: number): string => `${(rate / widest) * 100}%`;
  return (
    <>
      <p className={leader ? "notice good" : "notice"}>{verdict}</p>
      <Table
        name={`Arms of ${id}`}
        columns={["Arm", "Views", "Checkout clicks", "Rate", "Likely range (95%)"]}
        rows={arms.map(({ name, views, checkoutClicks, rate, interval: { low, high } }) => [
          <strong key="name">{name}</strong>,
          figure(views),
          figure(checkoutClicks),
          views > 0 ? percentage(rate) : "–",
          views > 0 ? (
            <span key="range" className="measured">
              <span className="bar interval">
                <i style={{ marginInlineStart: along(low), inlineSize: along(high - low) }} />
                <b style={{ insetInlineStart: along(rate) }} />
              </span>
              {percentage(low)} to {percentage(high)}
            </span>
          ) : (
            "–"
          ),
        ])}
      />
    </>
  );
}
