import { Temporal } from "@js-temporal/polyfill";
import { parseTimestamp, parseWrittenDate } from "#domain/text/dates.ts";

export interface PostDate {
  /** As this site's front matter takes it. */
  text: string;
  /** The day as it was written. */
  day: string;
  time: number;
  /** What was assumed in reading it. */
  guess?: string;
}

/** Reads a date as the generators do. A time without an offset is in the old site's `zone`. */
export function readDate(written: string, zone = ""): PostDate | undefined {
  // Go and JavaScript write a zone's name beside its offset.
  const plain = written.replace(/GMT(?=[+-])|(?<=[+-]\d\d:?\d\d) \(?[A-Z][\w ]*\)?$/g, "");
  const date = parseWrittenDate(plain.replace(/^(\d{4})年(\d\d?)月(\d\d?)日/, "$1-$2-$3"));
  if ("problem" in date) return guessDate(written, zone);
  const { day, time } = date;
  if (time === "00:00:00" && (date.offset ?? "Z") === "Z")
    return { text: day, day, time: Date.parse(day) };
  const offset = date.offset ?? findOffset(`${day}T${time}`, zone);
  const text = `${day}T${time}${offset}`;
  return { text, day, time: parseTimestamp(text) };
}

function guessDate(written: string, zone: string): PostDate | undefined {
  const [, month, day, year, rest] = /^(\d\d?)([/.-]\d\d?)[/.-](\d{4})(.*)$/.exec(written) ?? [];
  const onlyDay = /^(\d{4}-\d\d?-\d\d?)\D/.exec(written)?.[1];
  const clearer = year ? `${year}-${month}${day}${rest}` : onlyDay;
  const date = clearer === undefined ? undefined : readDate(clearer, zone);
  const how = year ? "with the month first, as JavaScript does" : "without its time";
  return date && { ...date, guess: `the date "${written}" was read ${how}: ${date.day}` };
}

function findOffset(local: string, zone: string): string {
  try {
    return Temporal.PlainDateTime.from(local).toZonedDateTime(zone).offset.slice(0, 6);
  } catch {
    return "Z";
  }
}

/** The day that a date falls on in a zone, which Jekyll puts into an address. */
export function findDayIn({ text, day, time }: PostDate, zone: string): string {
  try {
    const zoned = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone);
    return text === day ? day : zoned.toPlainDate().toString();
  } catch {
    return day;
  }
}
