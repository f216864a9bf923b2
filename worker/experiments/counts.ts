import { CHECKOUT_TARGET, type CountedEvent } from "#domain/analytics/events.ts";
import type { Count } from "#domain/analytics/tally.ts";
import { CONVERSION_EVENT, EXPOSURE_EVENT, joinKeys } from "#domain/experiments/memory.ts";
import { armKey, armTag, type Arm, type Run } from "#domain/experiments/runs.ts";
import { isoDay } from "#domain/time.ts";
import type { AppContext } from "../middleware/context.ts";

type ArmEvent = Pick<CountedEvent, "name" | "page" | "target" | "arm">;

/** What an event adds to in this run, if it names one of its arms. */
function findMeasure(run: Run, { name, page, target }: ArmEvent): string | undefined {
  if (name === EXPOSURE_EVENT) return "visitors";
  // The checkout reports the conversions of a run whose goal is an order.
  if (name === CONVERSION_EVENT) return run.goal === "order" ? undefined : "conversions";
  if (name === "page_view") return page === run.path ? "views" : undefined;
  return name === "click" && target === CHECKOUT_TARGET ? "checkoutClicks" : undefined;
}

/** An event lists its arms by tag, so a page left open counts for no later run. A plain name means the current one. */
function findArm(run: Run, event: ArmEvent): Arm | undefined {
  const listed = event.arm?.split(",") ?? [];
  return run.arms.find((arm) => listed.includes(armTag(run, arm)) || listed.includes(arm.name));
}

function countRun(run: Run, event: ArmEvent): Count[] {
  const arm = findArm(run, event);
  const measure = findMeasure(run, event);
  return arm && measure ? [["experiments", armTag(run, arm), measure]] : [];
}

/** The counts that a batch adds to the running experiments. */
export function countArms(c: AppContext, events: readonly ArmEvent[]): Count[] {
  const named = (wanted: string): ArmEvent[] => events.filter(({ name }) => name === wanted);
  renewCookie(c, "experiment_seen", named(EXPOSURE_EVENT));
  renewCookie(c, "experiment_goals", named(CONVERSION_EVENT));
  return c.var.site.runs.flatMap((run) => {
    const counts = events.flatMap((event) => countRun(run, event));
    if (counts.length > 0) c.var.waitUntil("run-not-recorded", recordRun(c, run));
    return counts;
  });
}

/**
 * Safari keeps a cookie that a script wrote for seven days, unless a response sets it again. The
 * events' arms are added, since a late answer to an earlier batch may have overwritten them.
 */
function renewCookie(
  c: AppContext,
  name: "experiment_seen" | "experiment_goals",
  events: ArmEvent[],
): void {
  const { jar, consent } = c.var.visitor;
  const keys = c.var.site.runs.flatMap((run) => {
    const arm = events.map((event) => findArm(run, event)).find(Boolean);
    return arm ? [armKey(run, arm)] : [];
  });
  if (keys.length > 0) jar.setIfAllowed(consent, name, joinKeys(jar, name, keys));
}

/** The last day on which this isolate recorded each run. */
const recorded = new WeakMap<Run, string>();

async function recordRun({ env, var: { now } }: AppContext, run: Run): Promise<void> {
  const today = isoDay(now);
  if (recorded.get(run) === today) return;
  await env.DB.prepare(
    `INSERT INTO experiment_runs VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET last_day = excluded.last_day WHERE last_day < excluded.last_day`,
  )
    .bind(run.id, JSON.stringify(run), now, today)
    .run();
  recorded.set(run, today);
}
