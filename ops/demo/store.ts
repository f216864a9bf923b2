import type { D1Database } from "@cloudflare/workers-types";
import type { DemoDay } from "./days.ts";

/** A row that a counter has written to names it in `batches`. */
const DEMO_BATCHES = '{"demo":""}';

/** Gives the number of days removed. */
export async function removeDemo(db: D1Database): Promise<number> {
  const removal = db.prepare("DELETE FROM daily_counts WHERE batches = ?").bind(DEMO_BATCHES);
  return (await removal.run()).meta.changes;
}

/** Gives the days that it stored. A day with counts of its own is left as it is. */
export async function storeDemo(db: D1Database, days: DemoDay[]): Promise<DemoDay[]> {
  const insert = db.prepare(
    `INSERT OR IGNORE INTO daily_counts (day, version, batches, counts) SELECT ?1, 1, ?2, ?3
     WHERE NOT EXISTS (SELECT 1 FROM event_counts WHERE day = ?1)`,
  );
  const results = await db.batch(
    days.map(({ day, tally }) => insert.bind(day, DEMO_BATCHES, JSON.stringify(tally))),
  );
  return days.filter((_, at) => results[at]?.meta.changes);
}
