import type { ReactNode } from "react";
import { parseOrKeep, type Change, type Difference } from "#domain/operator/difference.ts";
import { formatAmount } from "#domain/operator/money.ts";
import { parseTimestamp } from "#domain/text/dates.ts";
import { Facts, type Fact } from "../components/layout.tsx";
import { Time } from "../components/times.tsx";
import { isObject } from "../documents/json.ts";
import { formatCount } from "../text/format.ts";
import { fieldLabel, pathLabel } from "../text/labels.ts";

const TIME_FIELDS = ["startTimestamp", "endTimestamp", "hideCountdownStart", "hideCountdownEnd"];

/** Names for the two sides, where they are not an earlier and a later version. */
type Labels = { labels?: [before: string, after: string] | undefined };

export function DifferenceList({
  difference,
  labels,
}: { difference: Difference } & Labels): ReactNode {
  const { changes, total } = difference;
  if (total === 0) return <p className="empty">Nothing changes.</p>;
  return (
    <>
      <ul className="stack changes" aria-label="Changes">
        {changes.map((change) => (
          <ChangeItem key={change.path} {...change} labels={labels} />
        ))}
      </ul>
      {total > changes.length && (
        <p className="fine">And {formatCount(total - changes.length, "more change")}.</p>
      )}
    </>
  );
}

function ChangeItem({ segments, reordered, before, after, labels }: Change & Labels): ReactNode {
  const last = segments.at(-1);
  const field = typeof last === "string" ? last : "";
  // A long value arrives cut short, which is not JSON, and is then shown as it came.
  const side = (label: string, className: string, json: string | undefined): ReactNode =>
    json !== undefined && (
      <div className={className}>
        <span className="eyebrow">{label}</span>
        <Value field={field} top={segments[0]} value={parseOrKeep(json)} />
      </div>
    );
  return (
    <li>
      <strong>
        {pathLabel(segments) || "(document)"}
        {reordered && " (order)"}
      </strong>
      <div className="sides">
        {side(labels?.[0] ?? (after === undefined ? "Removed" : "Before"), "before", before)}
        {side(labels?.[1] ?? (before === undefined ? "Added" : "After"), "after", after)}
      </div>
    </li>
  );
}

function Value({ field, top, value }: { field: string; top: unknown; value: unknown }): ReactNode {
  if (isObject(value)) {
    const facts = Object.entries(value).map(([name, inner]): Fact => [
      fieldLabel(name, top),
      <Value key={name} field={name} top={top} value={inner} />,
    ]);
    return facts.length > 0 ? <Facts facts={facts} /> : "None";
  }
  if (Array.isArray(value)) {
    if (!value.some(isObject)) return value.join(", ") || "None";
    return value.map((entry, at) => <Value key={at} field={field} top={top} value={entry} />);
  }
  if (value === null || value === "") return "Not set";
  if (typeof value === "boolean") return value ? "On" : "Off";
  const time = TIME_FIELDS.includes(field) ? parseTimestamp(String(value)) : Number.NaN;
  if (time >= 0) return <Time time={time} />;
  if (typeof value === "number" && (field === "month" || field === "year"))
    return formatAmount(value);
  return field === "discount" ? `${String(value)}%` : String(value);
}
