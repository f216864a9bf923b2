import { DurableObject } from "cloudflare:workers";
import type { Backlog } from "#domain/analytics/problems.ts";
import { Tally, type StoredTally } from "#domain/analytics/tally.ts";
import { errorMessage } from "#domain/errors.ts";
import type { StoredConsentRecord } from "#domain/operator/api.ts";
import { DAY, isoDay } from "#domain/time.ts";
import type { CounterCalls, Schedule } from "../http/counter-calls.ts";
import { logProblem } from "../http/log.ts";
import { writeBatch, writeRecords, type Batch } from "./write-batch.ts";

const RECORDS_PER_WRITE = 2000;

/**
 * Adds counts up, and writes them to D1 in batches, exactly once. Its storage holds:
 * - `open:DAY`, the counts that are still being added to;
 * - `sealed:DAY`, a batch that no longer changes and is sent until D1 has confirmed it;
 * - `record:ID`, a consent record on its way to D1.
 *
 * Writes with no `await` between them are one transaction, and are on disk before an answer or a
 * query leaves the object.
 */
export class Counter extends DurableObject<{ DB: D1Database }> implements CounterCalls {
  readonly #kv = this.ctx.storage.kv;
  #flushing: Promise<unknown> = Promise.resolve();

  async add(day: string, counts: StoredTally, schedule: Schedule): Promise<void> {
    const open = this.#kv.get<StoredTally>(`open:${day}`) ?? {};
    this.#kv.put(`open:${day}`, new Tally().merge(open).merge(counts).toJSON());
    this.#keepSchedule(schedule);
    if ((await this.ctx.storage.getAlarm()) === null) await this.#setAlarm();
  }

  async addRecord(record: StoredConsentRecord, limit: number, delay: number): Promise<boolean> {
    const day = isoDay(record.createdAt);
    if (!this.#spend("records", day, limit)) return false;
    this.#kv.put(`record:${record.id}`, record);
    await this.add(day, { consent: [[record.choice, { count: 1 }]] }, { budget: Infinity, delay });
    return true;
  }

  async findRecord(id: string): Promise<StoredConsentRecord | undefined> {
    return this.#kv.get(`record:${id}`);
  }

  flush(now: number, schedule?: Schedule): Promise<Backlog | undefined> {
    if (schedule) this.#keepSchedule(schedule);
    // One at a time, or a slow attempt could write a batch again after its successor.
    const flushing = this.#flushing.then(() => this.#flush(now));
    this.#flushing = flushing.catch(() => {});
    return flushing;
  }

  override async alarm(): Promise<void> {
    await this.flush(Date.now());
    // The runtime would give up after six retries, which an outage can outlast.
    if (["open:", "sealed:", "record:"].some((prefix) => this.#list(prefix, 1).length > 0))
      await this.#setAlarm();
  }

  async #flush(now: number): Promise<Backlog | undefined> {
    let backlog: Backlog | undefined;
    try {
      await this.#writeSealed(now);
      if (!this.#seal(now)) backlog = this.#measureBacklog();
      // Only records whose counts are sealed: a day's first batch counts those that D1 has already.
      const keys = this.#list("record:").map(([key]) => key);
      await this.#writeSealed(now);
      while (keys.length > 0) {
        const part = keys.splice(0, RECORDS_PER_WRITE);
        const records = part.flatMap((key) => this.#kv.get<StoredConsentRecord>(key) ?? []);
        await writeRecords(this.env.DB, records);
        for (const key of part) this.#kv.delete(key);
      }
    } catch (error) {
      backlog = { ...this.#measureBacklog(), error: errorMessage(error) };
    }
    if (backlog) {
      const { error = "counts.dailyWriteBudget is spent", ...waiting } = backlog;
      logProblem("counts-waiting", { cause: error, ...waiting });
    }
    return backlog;
  }

  /** Turns each day's open counts into a batch, and says whether the budget allowed them all. */
  #seal(now: number): boolean {
    for (const [key, counts] of this.#list<StoredTally>("open:")) {
      if (!this.#spend("batches", isoDay(now), this.#schedule().budget)) return false;
      const day = key.slice("open:".length);
      this.#kv.put<Batch>(`sealed:${day}`, { id: crypto.randomUUID(), day, counts });
      this.#kv.delete(key);
    }
    return true;
  }

  async #writeSealed(now: number): Promise<void> {
    for (const [key, batch] of this.#list<Batch>("sealed:")) {
      await writeBatch(this.env.DB, this.ctx.id.toString(), batch, now);
      this.#kv.delete(key);
    }
  }

  #measureBacklog(): Backlog {
    const tally = new Tally();
    for (const [, counts] of this.#list<StoredTally>("open:")) tally.merge(counts);
    for (const [, { counts }] of this.#list<Batch>("sealed:")) tally.merge(counts);
    return { views: tally.total("pages", "views"), records: tally.total("consent", "count") };
  }

  /** Once half of the budget is spent, the rest is spread over what is left of the day. */
  #setAlarm(): Promise<void> {
    const now = Date.now();
    const { budget, delay } = this.#schedule();
    const left = budget - this.#spent("batches", isoDay(now));
    const spread =
      left >= budget / 2 && left > 0 ? 0 : (DAY - (now % DAY)) / (Math.max(left, 0) + 1);
    return this.ctx.storage.setAlarm(now + Math.max(delay, spread));
  }

  #schedule(): Schedule {
    return this.#kv.get("schedule") ?? { budget: 0, delay: 0 };
  }

  /** An alarm has no request to read the settings from. */
  #keepSchedule(schedule: Schedule): void {
    const { budget, delay } = this.#schedule();
    if (budget !== schedule.budget || delay !== schedule.delay) this.#kv.put("schedule", schedule);
  }

  #spent(allowance: string, day: string): number {
    const [lastDay, spent] = this.#kv.get<[string, number]>(`spent:${allowance}`) ?? ["", 0];
    return lastDay === day ? spent : 0;
  }

  #spend(allowance: string, day: string, limit: number): boolean {
    const spent = this.#spent(allowance, day);
    if (spent < limit) this.#kv.put(`spent:${allowance}`, [day, spent + 1]);
    return spent < limit;
  }

  #list<Value>(prefix: string, limit?: number): [key: string, value: Value][] {
    return [...this.#kv.list<Value>({ prefix, ...(limit && { limit }) })];
  }
}
