import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "#domain/operator/input-error.ts";
import {
  formatWithUtc,
  addSpan,
  parseZonedTime,
  RepeatedTimeError,
  formatStoredTime,
  formatWallClock,
  parseZone,
} from "#domain/operator/zoned-time.ts";
import { HOUR, MINUTE } from "#domain/time.ts";
import { check } from "../support/property.ts";
import { parseTimestamp } from "#domain/text/dates.ts";

const BERLIN = "Europe/Berlin";
const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"));
const minutes = fc
  .integer({ min: Date.UTC(1990, 0) / MINUTE, max: Date.UTC(2060, 0) / MINUTE })
  .map((count) => count * MINUTE);

function listReadings(written, zone) {
  try {
    return [parseZonedTime(written, zone)];
  } catch (error) {
    if (error instanceof RepeatedTimeError) return error.moments;
    throw error;
  }
}

test.each([
  ["2026-11-27 09:00", BERLIN, "2026-11-27T08:00:00Z"],
  ["2026-07-01T09:00", BERLIN, "2026-07-01T07:00:00Z"],
  ["27 November 2026 9:00 pm", "america/new_york", "2026-11-28T02:00:00Z"],
  ["2026-11-27", "Asia/Kathmandu", "2026-11-26T18:15:00Z"],
  ["2026-11-27T09:00+01:00", "Asia/Tokyo", "2026-11-27T08:00:00Z"],
  ["2026-11-27 09:00 UTC", BERLIN, "2026-11-27T09:00:00Z"],
  ["2026-10-25 02:30+02:00", BERLIN, "2026-10-25T00:30:00Z"],
  ["2026-10-25 03:00", BERLIN, "2026-10-25T02:00:00Z"],
  ["2026-11-30 24:00", BERLIN, "2026-11-30T23:00:00Z"],
  ["1795766400000", BERLIN, "2026-11-27T08:00:00Z"],
])("%s in %s is %s", (written, zone, utc) => {
  expect(parseZonedTime(written, zone)).toBe(Date.parse(utc));
});

test.each([
  ["2026-03-29 02:30", BERLIN, "2026-03-29 02:30 does not exist in Europe/Berlin"],
  ["2026-09-06", "America/Santiago", "2026-09-06 00:00 does not exist in America/Santiago"],
  ["2026-10-25 02:30", BERLIN, 'Write "2026-10-25 02:30+02:00" or "2026-10-25 02:30+01:00"'],
  ["2026-04-05 01:45", "Australia/Lord_Howe", "happens twice in Australia/Lord_Howe"],
  ["2026-02-30 09:00", BERLIN, "Expected a date"],
  ["2026-11-27 25:00", BERLIN, "Expected a date"],
  ["03/04/2026", BERLIN, "is ambiguous"],
  ["2026-11-27 09:00+99:00", BERLIN, "Expected a date"],
  ["2026-11-27 09:00", "Berlin", '"Berlin" is not a time zone'],
])("%s in %s is refused", (written, zone, message) => {
  expect(() => parseZonedTime(written, zone)).toThrow(message);
  expect(() => parseZonedTime(written, zone)).toThrow(InputError);
});

test("a repeated time comes with both of its moments, the earlier first", () => {
  const first = Date.parse("2026-10-25T00:30:00Z");
  expect(listReadings("2026-10-25 02:30", BERLIN)).toEqual([first, first + HOUR]);
});

test("a time is shown beside UTC, in the zone's proper spelling", () => {
  const time = Date.parse("2026-11-26T23:30:00Z");
  expect(formatWithUtc(time, parseZone(" europe/berlin "))).toBe(
    "2026-11-27 00:30 Europe/Berlin (2026-11-26 23:30 UTC)",
  );
  expect(formatWithUtc(time, "UTC")).toBe("2026-11-26 23:30 UTC");
});

test("a day later keeps the time on the clocks, and 24 hours later does not", () => {
  const time = parseZonedTime("2026-10-24 09:00", BERLIN);
  const after = (span) => formatWallClock(addSpan(time, span, BERLIN), BERLIN);
  expect(["1d", "24h", "+90 minutes", "1 week"].map(after)).toEqual([
    "2026-10-25 09:00",
    "2026-10-25 08:00",
    "2026-10-24 10:30",
    "2026-10-31 09:00",
  ]);
  expect(() => after("1 month")).toThrow("Expected a span");
});

test("an offset with seconds does not move a stored time", () => {
  expect(parseTimestamp(formatStoredTime(0, "Africa/Monrovia"))).toBe(0);
});

test("any moment survives being stored, and being shown and typed again, in any zone", async () => {
  await check(
    fc.property(minutes, zones, (time, zone) => {
      expect(parseTimestamp(formatStoredTime(time, zone))).toBe(time);
      expect(listReadings(formatWallClock(time, zone), zone)).toContain(time);
    }),
    100,
  );
});

test("whatever is typed gives a moment or a message for the operator", async () => {
  const pieces = [
    "2026",
    "0000",
    "9999",
    "-",
    "10",
    "25",
    " ",
    "T",
    "02:30",
    "24:00",
    "23:59:60",
    "Z",
    "+01",
    "pm",
  ];
  const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((some) => some.join(""));
  const isHandled = (text) => {
    try {
      return Number.isFinite(parseZonedTime(text, BERLIN));
    } catch (error) {
      return error instanceof InputError;
    }
  };
  await check(
    fc.property(fc.constantFrom("", "2026-10-25", "2026-10-25 "), typed, (day, rest) => {
      expect(isHandled(day + rest)).toBe(true);
    }),
  );
});
