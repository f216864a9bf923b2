import { formatWallClock } from "#domain/operator/zoned-time.ts";
import { pluralise } from "#domain/text/pluralise.ts";

const NUMBER = new Intl.NumberFormat("en");
const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export const formatNumber = (count: number): string => NUMBER.format(count);
export const formatPercent = (share: number): string => PERCENT.format(share);
export const formatCount = (count: number, noun: string): string =>
  pluralise(count, noun, formatNumber);

/** 2026-11-27 as 27 Nov 2026. */
export const formatDay = (day: string): string => DAY.format(Date.parse(day));

export function formatDays({ from, to }: { from: string; to: string }): string {
  return from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;
}

/** Such as 27 Nov 2026, 09:00. */
export function formatTime(time: number, zone: string): string {
  const [day = "", clock] = formatWallClock(time, zone).split(" ");
  return `${formatDay(day)}, ${clock}`;
}

/** Such as 27 Nov 2026, 09:00 New York. */
export const formatZonedTime = (time: number, zone: string): string =>
  `${formatTime(time, zone)} ${zone.split("/").at(-1)?.replaceAll("_", " ")}`;
