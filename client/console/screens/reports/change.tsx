import type { ReactNode } from "react";
import { formatChange, formatValue } from "#domain/reports/words.ts";

/** How a figure moved since the period before. The sign says it, and the colour only repeats it. */
export function Change(props: {
  now: number;
  before: number;
  isNeutral?: boolean | undefined;
}): ReactNode {
  const { now, before, isNeutral } = props;
  const direction = isNeutral || now === before ? "" : now > before ? "up" : "down";
  return (
    <span
      className={`change ${direction}`}
      title={`${formatValue(before, "count")} in the period before`}
    >
      {formatChange(now, before)}
    </span>
  );
}
