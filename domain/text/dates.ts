import * as z from "zod";

const ISO_WITH_OFFSET =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d)(?::?(\d\d))?$/i;
const LAST_MOMENT = Date.UTC(9999, 11, 31);

/** Epoch milliseconds, or ISO 8601 with an offset. Gives NaN for anything else. */
export function parseTimestamp(value: string | number): number {
  const text = String(value).trim();
  if (/^\d+$/.test(text)) return Number(text) <= LAST_MOMENT ? Number(text) : Number.NaN;
  const [, day = "", time, zone = "", minutes = "00"] = ISO_WITH_OFFSET.exec(text) ?? [];
  // Date.parse would read 31 February as 3 March.
  if (!z.iso.date().safeParse(day).success) return Number.NaN;
  return Date.parse(`${day}T${time}${zone.toUpperCase() === "Z" ? "Z" : `${zone}:${minutes}`}`);
}

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );

export type WrittenDate =
  | { day: string; time: string; offset: string | undefined }
  | { problem: string };

const TIME =
  /(?:T|,?\s+(?:at\s+)?)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*([ap]m)?\s*(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;

/** Reads a date, with or without a time, in the ways people write one. It never guesses. */
export function parseWrittenDate(written: string): WrittenDate {
  const text = written.trim();
  const [clock = "", hours = "0", minutes = "00", seconds = "00", half, zone] =
    TIME.exec(text) ?? [];
  const readings = listReadings(text.slice(0, text.length - clock.length));
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  const time = `${padTwo(hour)}:${minutes}:${seconds}`;
  const offset = zone?.replace(/^(UTC|GMT)$/i, "Z");

  const [day, otherDay] = [...new Set(readings)].filter(
    (reading) =>
      !(half && Number(hours) > 12) && parseTimestamp(`${reading}T${time}${offset ?? "Z"}`) >= 0,
  );
  if (!day)
    return { problem: `expected a date such as 2023-04-05 or 5 April 2023, found "${text}"` };
  if (otherDay) return { problem: `"${text}" is ambiguous: write ${day} or ${otherDay}` };
  return { day, time, offset };
}

function listReadings(text: string): string[] {
  const parts = text
    .toLowerCase()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const [first = "", second = "", third = ""] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return [formatIsoDate(first, second, third)];
  return /^\d{4}$/.test(third)
    ? [formatIsoDate(third, second, first), formatIsoDate(third, first, second)]
    : [];
}

function formatIsoDate(year: string, month: string, day: string): string {
  const named = month.length >= 3 ? MONTHS.findIndex((name) => name.startsWith(month)) + 1 : 0;
  return `${year}-${padTwo(named || Number(month))}-${padTwo(Number(day))}`;
}

function padTwo(number: number): string {
  return String(number).padStart(2, "0");
}
