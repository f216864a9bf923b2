import type { Backlog } from "#domain/analytics/problems.ts";
import type { StoredTally } from "#domain/analytics/tally.ts";
import type { StoredConsentRecord } from "#domain/operator/api.ts";

export interface Schedule {
  /** The batches that a counter may write in a day. Each is one row of D1. */
  budget: number;
  /** How long counts wait for others to share a batch with. */
  delay: number;
}

/** What the Worker can ask of an object of the binding COUNTERS. */
export interface CounterCalls {
  add(day: string, counts: StoredTally, schedule: Schedule): Promise<void>;
  /** Keeps and counts a consent record, unless its day has had `limit` of them. */
  addRecord(record: StoredConsentRecord, limit: number, delay: number): Promise<boolean>;
  /** A record that has not reached D1 yet. */
  findRecord(id: string): Promise<StoredConsentRecord | undefined>;
  /** Writes all that it holds now, and says what it could not. */
  flush(now: number, schedule?: Schedule): Promise<Backlog | undefined>;
}
