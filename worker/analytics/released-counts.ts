import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import { listDays, type Period } from "#domain/analytics/period.ts";
import { Tally, type Count, type StoredTally } from "#domain/analytics/tally.ts";
import { DAY, isoDay } from "#domain/time.ts";
import type { JobContext } from "../middleware/context.ts";

/** The days of ?1 that have rows of the first release, with their sum if it was kept. */
const FIND_DAYS = `
  SELECT value, counts FROM json_each(?1) LEFT JOIN released_counts ON day = value
  WHERE counts IS NOT NULL
     OR EXISTS (SELECT 1 FROM event_counts WHERE day = value)
     OR (${hasUncountedChoices("value")})`;

/** Each day's rows are read once, and come back as one row of JSON. */
const SUM_DAYS = `
  SELECT value,
    (SELECT json_group_array(json_array(event, page, campaign, arm, target, total)) FROM (
       SELECT event, iif(event = 'click', '', page) AS page, iif(event = 'click', campaign, '') AS campaign,
              arm, iif(event = 'page_view', '', target) AS target, sum(count) AS total
       FROM event_counts WHERE day = value AND (event IN ('page_view', 'download') OR target = '${CHECKOUT_TARGET}') GROUP BY 1, 2, 3, 4, 5)),
    iif(${hasUncountedChoices("value")}, (SELECT json_group_array(json_array(choice, total)) FROM (
       SELECT choice, count(*) AS total FROM consent_records WHERE ${isOnDay("value")} GROUP BY choice)), '[]')
  FROM json_each(?1)`;

/** D1 takes a value of 2 MB at most. */
const MAX_KEPT_BYTES = 1_000_000;

function isOnDay(day: string): string {
  return `created_at >= unixepoch(${day}) * 1000 AND created_at < unixepoch(${day}) * 1000 + ${DAY}`;
}

function hasUncountedChoices(day: string): string {
  return `EXISTS (SELECT 1 FROM consent_records WHERE ${isOnDay(day)})
    AND NOT EXISTS (SELECT 1 FROM daily_counts d WHERE d.day = ${day} AND instr(d.counts, '"consent":['))`;
}

type EventRow = [
  event: string,
  page: string,
  campaign: string,
  arm: string,
  target: string,
  count: number,
];

/**
 * What the first release counted, by day. Its rows follow the traffic, so a past day's are added up
 * the first time that a report needs them, and the sum is kept.
 */
export async function readReleasedCounts(
  { env: { DB }, var: { now } }: JobContext,
  period: Period,
): Promise<Map<string, StoredTally>> {
  const [found, missing] = await Promise.all([
    DB.prepare(FIND_DAYS)
      .bind(JSON.stringify(listDays(period)))
      .raw<[day: string, counts: string | null]>(),
    // At most 500 rows. They have no days, so each counts on the day when it was last seen.
    DB.prepare("SELECT last_day, path, count FROM missing_paths WHERE last_day BETWEEN ? AND ?")
      .bind(period.from, period.to)
      .raw<[day: string, path: string, count: number]>(),
  ]);
  const days = new Map<string, StoredTally>(
    found.map(([day, counts]) => [day, JSON.parse(counts ?? "{}")]),
  );
  const unsummed = found.filter(([, counts]) => counts === null).map(([day]) => day);
  if (unsummed.length > 0) {
    const sums = await sumDays(DB, unsummed);
    for (const [day, counts] of sums) days.set(day, counts);
    await keepSums(
      DB,
      sums.filter(([day]) => day < isoDay(now)),
      now,
    );
  }
  for (const [day, path, count] of missing) {
    const counts = days.get(day) ?? {};
    (counts.missingPaths ??= []).push([path, { count }]);
    days.set(day, counts);
  }
  return days;
}

async function sumDays(db: D1Database, days: string[]): Promise<[string, StoredTally][]> {
  const rows = await db
    .prepare(SUM_DAYS)
    .bind(JSON.stringify(days))
    .raw<[day: string, events: string, choices: string]>();
  return rows.map(([day, events, choices]) => {
    const tally = new Tally().add(JSON.parse(events).flatMap(convertRow));
    for (const [choice, count] of JSON.parse(choices))
      tally.add([["consent", choice, "count", count]]);
    return [day, tally.toJSON()];
  });
}

function convertRow([event, page, campaign, arm, target, count]: EventRow): Count[] {
  const counts: Count[] = [];
  if (event === "page_view") {
    counts.push(["pages", page, "views", count]);
    if (arm) counts.push(["arms", `${arm} ${page}`, "views", count]);
  } else if (event === "click" && target === CHECKOUT_TARGET) {
    counts.push(["campaigns", campaign, "checkoutClicks", count]);
    if (arm) counts.push(["arms", arm, "checkoutClicks", count]);
  } else if (event === "download") counts.push(["downloads", target || page, "count", count]);
  return counts;
}

/** A restore may have written only a part of a day, so nothing is kept during one. */
async function keepSums(db: D1Database, sums: [string, StoredTally][], now: number): Promise<void> {
  let size = 0;
  const parts = Map.groupBy(
    sums.map((sum) => JSON.stringify(sum)),
    (text) => Math.floor((size += text.length) / MAX_KEPT_BYTES),
  );
  const keep = db.prepare(
    `INSERT OR REPLACE INTO released_counts SELECT value ->> 0, value -> 1 FROM json_each(?)
     WHERE NOT EXISTS (SELECT 1 FROM restoring WHERE until > ?)`,
  );
  if (parts.size > 0)
    await db.batch(Array.from(parts.values(), (texts) => keep.bind(`[${texts.join()}]`, now)));
}
