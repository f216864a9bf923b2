import { Tally, type StoredTally } from "#domain/analytics/tally.ts";
import type { StoredConsentRecord } from "#domain/operator/api.ts";
import { DAY } from "#domain/time.ts";
import { withDeadline } from "../http/deadline.ts";

const DATABASE_DEADLINE = 15_000;
/** Each lost race means that another counter has finished, and there are only a few. */
const ATTEMPTS = 8;

export interface Batch {
  id: string;
  day: string;
  counts: StoredTally;
}

interface DayRow {
  version: number | null;
  batches: string | null;
  counts: string | null;
  isRestoring: number;
}

/**
 * Adds a batch to its day's row, unless it is there already. A counter sends its next batch for a
 * day only after this has returned, so the row need remember only the last of each.
 */
export async function writeBatch(
  db: D1Database,
  counter: string,
  { id, day, counts }: Batch,
  now: number,
): Promise<void> {
  const read = db.prepare(
    `SELECT version, batches, counts, EXISTS (SELECT 1 FROM restoring WHERE until > ?2) AS isRestoring
     FROM (SELECT ?1 AS day) LEFT JOIN daily_counts USING (day)`,
  );
  const write = db.prepare(
    `INSERT INTO daily_counts (day, version, batches, counts) VALUES (?1, ?2 + 1, ?3, ?4)
     ON CONFLICT DO UPDATE SET version = ?2 + 1, batches = ?3, counts = ?4 WHERE version = ?2`,
  );
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const row = await withDeadline(read.bind(day, now).first<DayRow>(), DATABASE_DEADLINE);
    // The backup's row would replace this one.
    if (row?.isRestoring) throw new Error("a restore is under way");
    const batches: Record<string, string> = JSON.parse(row?.batches ?? "{}");
    if (batches[counter] === id) return;

    const stored: StoredTally = JSON.parse(row?.counts ?? "{}");
    const tally = new Tally().merge(stored).merge(counts);
    if (counts.consent && !stored.consent) tally.merge(await countEarlierChoices(db, day));
    const texts = [{ ...batches, [counter]: id }, tally].map((value) => JSON.stringify(value));
    const writing = write.bind(day, row?.version ?? 0, ...texts).run();
    if ((await withDeadline(writing, DATABASE_DEADLINE)).meta.changes > 0) return;
  }
  throw new Error(`the row of ${day} kept changing`);
}

/** The first release stored records without counting them. On the day of an upgrade there are both kinds. */
async function countEarlierChoices(db: D1Database, day: string): Promise<StoredTally> {
  const reading = db
    .prepare(
      "SELECT choice, count(*) FROM consent_records WHERE created_at >= ? AND created_at < ? GROUP BY choice",
    )
    .bind(Date.parse(day), Date.parse(day) + DAY)
    .raw<[string, number]>();
  const rows = await withDeadline(reading, DATABASE_DEADLINE);
  return { consent: rows.map(([choice, count]) => [choice, { count }]) };
}

/** Writing a record again changes nothing. */
export async function writeRecords(db: D1Database, records: StoredConsentRecord[]): Promise<void> {
  const writing = db
    .prepare(
      `INSERT OR IGNORE INTO consent_records (id, choice, consent, revision, country, created_at)
       SELECT value ->> 'id', value ->> 'choice', value ->> 'consent', value ->> 'revision',
              value ->> 'country', value ->> 'createdAt' FROM json_each(?)`,
    )
    .bind(JSON.stringify(records))
    .run();
  await withDeadline(writing, DATABASE_DEADLINE);
}
