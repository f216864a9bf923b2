import { DAY, isoDay } from "../time.ts";
import type { StoredTally } from "./tally.ts";

/** Three years. A report reads D1 in parts, and the free plan allows a request 50 queries. */
export const MAX_PERIOD_DAYS = 1096;

/** No report reaches further back. */
export const FIRST_DAY = "2000-01-01";

/** UTC dates, both included. */
export interface Period {
  from: string;
  to: string;
}

export interface DayCounts {
  day: string;
  counts: StoredTally[];
  /** The first release counted on this day. */
  isReleased?: boolean;
}

export function addDays(day: string, days: number): string {
  return isoDay(Date.parse(day) + days * DAY);
}

export function countDays({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export function listDays(period: Period): string[] {
  return Array.from({ length: countDays(period) }, (_, at) => addDays(period.from, at));
}

/** The period of the same length that ends the day before. */
export function periodBefore(period: Period): Period {
  return { from: addDays(period.from, -countDays(period)), to: addDays(period.from, -1) };
}
