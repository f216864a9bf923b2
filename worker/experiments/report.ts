import { addDays, type Period } from "#domain/analytics/period.ts";
import { Tally, type StoredTally } from "#domain/analytics/tally.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { judgeRun } from "#domain/experiments/results.ts";
import { armTag, buildRun, isComplete, type Arm, type Run } from "#domain/experiments/runs.ts";
import type { ExperimentReport } from "#domain/operator/api.ts";
import { DAY, isoDay } from "#domain/time.ts";
import type { AppContext } from "../middleware/context.ts";
import { readArmSales } from "../orders/report.ts";
import type { Site } from "../storage/site.ts";

interface ListedRun {
  run: Run;
  status: ExperimentReport["status"];
  /** No earlier run of its experiment is known, so counts from before there were runs go here. */
  isFirst: boolean;
  startedAt: number | undefined;
  /** The days that can hold its counts. */
  days: Period;
}

/** The configured runs, and then the earlier ones that had visitors in the period, the latest first. */
async function listRuns(c: AppContext, site: Site, period: Period): Promise<ListedRun[]> {
  const query = "SELECT settings, started_at, last_day FROM experiment_runs ORDER BY started_at";
  const rows = await c.env.DB.prepare(query).raw<[string, number, string]>();
  const stored = rows.map(([settings, startedAt, lastDay]) => {
    const run: Run = JSON.parse(settings);
    return { run, startedAt, lastDay };
  });
  const today = isoDay(c.var.now);
  const list = (run: Run, status: ListedRun["status"]): ListedRun => {
    const { startedAt, lastDay = today } = stored.find((one) => one.run.id === run.id) ?? {};
    const first = stored.find((one) => one.run.experiment === run.experiment)?.run ?? run;
    // A day more at each end, as a run is counted even while D1 cannot record it.
    const from = addDays(isoDay(startedAt ?? c.var.now), -1);
    const to = status === "running" ? today : addDays(lastDay, 1);
    return { run, status, startedAt, isFirst: first.id === run.id, days: { from, to } };
  };
  const current = site.config.experiments.experiments.map((experiment) =>
    list(buildRun(experiment), experiment.active ? "running" : "stopped"),
  );
  const earlier = stored
    .filter(({ run }) => !current.some((one) => one.run.id === run.id))
    .map(({ run }) => list(run, "replaced"))
    .filter(({ days }) => days.from < period.to && days.to > period.from);
  return [...current, ...earlier.toReversed()];
}

/** Only this one table leaves D1, from one row for each day of a run. */
async function readDays(
  c: AppContext,
  runs: ListedRun[],
): Promise<[day: string, counts: StoredTally][]> {
  const rows = await c.env.DB.prepare(
    `SELECT day, counts -> '$.experiments' FROM daily_counts WHERE day IN (
       SELECT day FROM json_each(?) CROSS JOIN daily_counts WHERE day BETWEEN value ->> 'from' AND value ->> 'to')
     ORDER BY day`,
  )
    .bind(JSON.stringify(runs.map(({ days }) => days)))
    .raw<[string, string | null]>();
  return rows.map(([day, counts]) => [day, { experiments: JSON.parse(counts ?? "[]") }]);
}

/** People are counted over the whole run, since a verdict on a part of it would not be valid. `inPeriod` gives the events. */
export async function reportExperiments(
  c: AppContext,
  site: Site,
  period: Period,
  inPeriod: Tally,
): Promise<ExperimentReport[]> {
  const runs = await listRuns(c, site, period);
  if (runs.length === 0) return [];
  const [since = period.from] = runs.map(({ days }) => days.from).toSorted();
  const [daily, sales] = await Promise.all([readDays(c, runs), readArmSales(c.env.DB, since)]);
  const people = daily
    .reduce((all, [, counts]) => all.merge(counts), new Tally())
    .rows("experiments");

  return runs.map(({ run, status, isFirst, startedAt }) => {
    const countEvents = (arm: Arm, measure: string, releasedName: string): number =>
      (inPeriod.rows("experiments").get(armTag(run, arm))?.[measure] ?? 0) +
      ((isFirst && inPeriod.rows("arms").get(releasedName)?.[measure]) || 0);
    const counts = run.arms.map((arm) => {
      const { visitors = 0, conversions = 0 } = people.get(armTag(run, arm)) ?? {};
      const { customers = 0, orders = 0, revenue = [] } = sales.get(armTag(run, arm)) ?? {};
      return {
        ...arm,
        visitors,
        conversions: run.goal === "order" ? customers : conversions,
        views: countEvents(arm, "views", `${arm.name} ${run.path}`),
        checkoutClicks: countEvents(arm, "checkoutClicks", arm.name),
        orders,
        revenue,
      };
    });
    const days = daily
      .filter(([, { experiments }]) => experiments?.some(([tag]) => tag.endsWith(run.id)))
      .map(([day]) => day);
    // The first and the last day are seldom whole.
    const length = Math.min(days.length, (c.var.now - (startedAt ?? 0)) / DAY);
    const result = judgeRun(run.path, counts, length);
    return {
      id: run.experiment,
      run: run.id,
      status,
      path: run.path,
      goal: run.goal,
      form: run.form ?? null,
      firstDay: days[0] ?? null,
      lastDay: days.at(-1) ?? null,
      ...result,
      daysLeft: status === "running" ? result.daysLeft : null,
      languagesLeftOut: status === "replaced" ? [] : listLanguagesLeftOut(run, site),
    };
  });
}

function listLanguagesLeftOut(run: Run, { release, languages }: Site): string[] {
  const shownIn = (code: string): string =>
    release.pages[run.path]?.keys[code] ? code : SOURCE_LANGUAGE;
  return languages.all
    .filter(({ active, code }) => active && !isComplete(run, release, shownIn(code)))
    .map(({ code }) => code);
}
