import { Temporal } from "@js-temporal/polyfill";
import { parseTimestamp, parseWrittenDate } from "../text/dates.ts";
import { InputError } from "./input-error.ts";

/** A time that the clocks show twice. The console offers both `moments`, the earlier first. */
export class RepeatedTimeError extends InputError {
  readonly fact: string;
  readonly moments: number[];

  constructor(fact: string, advice: string, moments: number[]) {
    super(`${fact} ${advice}`);
    this.fact = fact;
    this.moments = moments;
  }
}

/** An IANA zone in its proper spelling. */
export function parseZone(typed: string): string {
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(typed.trim()).timeZoneId;
  } catch {
    throw new InputError(`"${typed}" is not a time zone. Expected a name such as Europe/Berlin.`);
  }
}

/**
 * The moment that a written time means in `zone`, whatever this machine's zone is. A time with an
 * offset of its own keeps it. One that the clocks skip or show twice is refused.
 */
export function parseZonedTime(written: string, zone: string): number {
  const name = parseZone(zone);
  if (/^\d{12,14}$/.test(written.trim())) return Number(written);
  const date = parseWrittenDate(written);
  if ("problem" in date) throw new InputError(`${date.problem.replace(/^e/, "E")}.`);
  if (date.offset) return parseTimestamp(`${date.day}T${date.time}${date.offset}`);

  // People write the end of a day as 24:00, which Temporal does not read.
  const plain = date.time.startsWith("24:")
    ? Temporal.PlainDateTime.from(date.day).add({ days: 1 })
    : Temporal.PlainDateTime.from(`${date.day}T${date.time}`);
  const earlier = plain.toZonedDateTime(name, { disambiguation: "earlier" });
  const later = plain.toZonedDateTime(name, { disambiguation: "later" });
  if (earlier.equals(later)) return earlier.epochMilliseconds;
  const shown = plain.toString({ smallestUnit: "minute" }).replace("T", " ");
  if (!earlier.toPlainDateTime().equals(plain))
    throw new InputError(
      `${shown} does not exist in ${name}, as the clocks go forward. Pick an earlier or later time.`,
    );
  throw new RepeatedTimeError(
    `${shown} happens twice in ${name}, as the clocks go back.`,
    `Write "${shown}${earlier.offset}" or "${shown}${later.offset}".`,
    [earlier.epochMilliseconds, later.epochMilliseconds],
  );
}

function zoned(time: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone);
}

/** As it is stored: 2026-11-27T09:00:00+01:00. */
export function formatStoredTime(time: number, zone: string): string {
  const local = zoned(time, zone);
  // An offset is written to the minute, and a few old ones have seconds.
  const exact = local.offset.length > "+00:00".length ? zoned(time, "UTC") : local;
  return exact.toString({ timeZoneName: "never" });
}

/** What the clocks in `zone` show: 2026-11-27 09:00. */
export function formatWallClock(time: number, zone: string): string {
  return zoned(time, zone).toPlainDateTime().toString({ smallestUnit: "minute" }).replace("T", " ");
}

/** 2026-11-27 09:00 Europe/Berlin (2026-11-27 08:00 UTC). */
export function formatWithUtc(time: number, zone: string): string {
  const utc = `${formatWallClock(time, "UTC")} UTC`;
  return zone === "UTC" ? utc : `${formatWallClock(time, zone)} ${zone} (${utc})`;
}

/** A span such as 2d, 36h or 90m after `time`. A day keeps the time on the clocks in `zone`. */
export function addSpan(time: number, span: string, zone: string): number {
  const [, count, unit = ""] =
    /^\+?(\d{1,5}) *(m|h|d|w)(?:ins?|inutes?|ours?|ays?|eeks?)?$/.exec(span.trim().toLowerCase()) ??
    [];
  const field = { m: "minutes", h: "hours", d: "days", w: "weeks" }[unit];
  if (!field) throw new InputError(`Expected a span such as 2d, 36h or 90m, found "${span}".`);
  return zoned(time, zone).add({ [field]: Number(count) }).epochMilliseconds;
}
