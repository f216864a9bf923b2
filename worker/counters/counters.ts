import type { Dropped, DropReason } from "#domain/analytics/figures.ts";
import type { Backlog } from "#domain/analytics/problems.ts";
import { Tally, type Count, type StoredTally } from "#domain/analytics/tally.ts";
import { errorMessage } from "#domain/errors.ts";
import { isoDay, MINUTE, SECOND } from "#domain/time.ts";
import type { CounterCalls, Schedule } from "../http/counter-calls.ts";
import { withDeadline } from "../http/deadline.ts";
import { logProblem } from "../http/log.ts";
import type { AppContext } from "../middleware/context.ts";
import type { SiteMemory } from "../storage/site-memory.ts";

/** An object takes about 1,000 calls a second. */
const SHARDS = 4;
const COUNTER_DEADLINE = 5 * SECOND;

/** Proof of consent has an object of its own, so that it shares neither budget nor queue with counts. */
export function consentCounter({ env }: AppContext): CounterCalls {
  return env.COUNTERS.getByName("consent");
}

/** Reports and backups flush the counters first, so the delay is never seen in them. */
export function flushDelay(c: AppContext): number {
  return c.var.build.local ? 5 * SECOND : 5 * MINUTE;
}

/** The shards' budgets add up to exactly the site's. */
function shardSchedule(c: AppContext, shard: number, budget: number): Schedule {
  return { budget: Math.ceil((budget - shard) / SHARDS) || 0, delay: flushDelay(c) };
}

async function send(c: AppContext, counts: StoredTally): Promise<void> {
  const budget = c.var.site.config.integrations.counts.dailyWriteBudget;
  const shard = Math.floor(Math.random() * Math.min(SHARDS, budget));
  const counter = c.env.COUNTERS.getByName(`counts-${shard}`);
  const adding = counter.add(isoDay(c.var.now), counts, shardSchedule(c, shard, budget));
  await withDeadline(adding, COUNTER_DEADLINE);
}

/**
 * Says whether a counter has stored the counts. A call that fails is not repeated, as it may have
 * been stored all the same. `lost` is then shown as not counted.
 */
export async function addCounts(
  c: AppContext,
  counts: Count[],
  lost: Losses = { events: 1 },
): Promise<boolean> {
  try {
    await send(c, new Tally().add(counts).toJSON());
  } catch (error) {
    logProblem("counter-failed", { cause: errorMessage(error) });
    noteDropped(c, "unavailable", lost);
    return false;
  }
  sendDropped(c);
  return true;
}

/** Has every counter write what it holds, and gives what is left. Without `budget`, each keeps its last. */
export async function flushCounters(c: AppContext, budget?: number): Promise<Backlog[]> {
  const { now } = c.var;
  const flushes = Array.from({ length: SHARDS }, (_, shard) => async () => {
    const schedule = budget === undefined ? undefined : shardSchedule(c, shard, budget);
    return c.env.COUNTERS.getByName(`counts-${shard}`).flush(now, schedule);
  });
  const backlogs = await Promise.all(
    [...flushes, async () => consentCounter(c).flush(now)].map((flush) =>
      withDeadline<Backlog | undefined>(flush(), COUNTER_DEADLINE).catch((error) => ({
        error: errorMessage(error),
        views: 0,
        records: 0,
      })),
    ),
  );
  return backlogs.filter((backlog) => backlog !== undefined);
}

export type Losses = Partial<Record<Dropped, number>>;

/** What each isolate has dropped and not yet reported, and since when it has been reporting. */
const unreported = new WeakMap<SiteMemory, { counts: Tally; sendingSince: number }>();
/** Work after a response is ended by then. */
const LONGEST_SEND = 30 * SECOND;
const SENDS_PER_REQUEST = 20;

/** Shows in the reports and the log that something was not counted. */
export function noteDropped(c: AppContext, reason: DropReason, losses: Losses): void {
  const { memory } = c.var.store;
  const state = unreported.get(memory) ?? { counts: new Tally(), sendingSince: -Infinity };
  unreported.set(memory, state);
  for (const [what, count] of Object.entries(losses))
    if (count > 0) state.counts.add([["notCounted", reason, what, count]]);
  sendDropped(c);
}

/** One call at a time, with all that was dropped meanwhile, so that a flood does not reach the counters. */
function sendDropped(c: AppContext): void {
  const state = unreported.get(c.var.store.memory);
  if (!state || c.var.now - state.sendingSince < LONGEST_SEND) return;
  const sendAll = async (): Promise<void> => {
    for (let sent = 0; sent < SENDS_PER_REQUEST; sent++) {
      const counts = state.counts.toJSON();
      if (!counts.notCounted) return;
      state.counts = new Tally();
      await send(c, counts).catch((error) => {
        state.counts.merge(counts);
        throw error;
      });
      for (const [reason, losses] of counts.notCounted)
        if (reason !== "bot") logProblem("not-counted", { reason, ...losses });
    }
  };
  state.sendingSince = c.var.now;
  c.var.waitUntil(
    "counter-failed",
    sendAll().finally(() => (state.sendingSince = -Infinity)),
  );
}
