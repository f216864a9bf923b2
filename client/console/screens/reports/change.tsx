import type { ReactNode } from "react";
import { formatChange } from "#domain/reports/words.ts";

/** How a figure moved since the period before. The sign says it, and the colour only repeats it. */
export function Change({ now, before }: { now: number; before: number }): ReactNode {
  const direction = now > before ? "up" : now < before ? "down" : "";
  return <span className={`change ${direction}`}>{formatChange(now, before)}</span>;
}
