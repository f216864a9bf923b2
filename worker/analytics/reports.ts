import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import { listArms } from "#domain/analytics/experiments.ts";
import type { Reports } from "#domain/operator/api.ts";
import type { Input } from "#domain/operator/routes.ts";
import { buildExperimentReport } from "#domain/operator/experiment-report.ts";
import { splitPath } from "#domain/routing/path.ts";
import { DAY, isoDay } from "#domain/time.ts";
import type { AppContext } from "../middleware/context.ts";
import { countWaitingRefunds, readSales } from "../orders/report.ts";

const LISTED = 50;

export async function reports(c: AppContext, { days }: Input<"reports">): Promise<Reports> {
  const { now, store } = c.var;
  const dates = Array.from({ length: days }, (_, at) => isoDay(now - (days - 1 - at) * DAY));
  const [from = "", to = ""] = [dates[0], dates.at(-1)];
  const rows = async <Row>(
    query: string,
    ...values: (string | number)[]
  ): Promise<(Row & { count: number })[]> =>
    (
      await c.env.DB.prepare(query)
        .bind(...values)
        .all<Row & { count: number }>()
    ).results;
  const totals = <Row>(columns: string, condition: string): Promise<(Row & { count: number })[]> =>
    rows(
      `SELECT ${columns}, sum(count) AS count FROM event_counts WHERE day >= ? AND ${condition} GROUP BY ${columns} ORDER BY count DESC`,
      from,
    );
  const [isView, isCheckout] = [
    "event = 'page_view'",
    `event = 'click' AND target = '${CHECKOUT_TARGET}'`,
  ];

  store.expire();
  const [site, byDay, byPage, checkoutClicks, armViews, armClicks, consent, missing] =
    await Promise.all([
      store.site(),
      totals<{ day: string }>("day", isView),
      totals<{ page: string }>("page", isView),
      totals<{ campaign: string }>("campaign", isCheckout),
      totals<{ arm: string; page: string }>("arm, page", `${isView} AND arm <> ''`),
      totals<{ arm: string }>("arm", isCheckout),
      rows<{ choice: string }>(
        "SELECT choice, count(*) AS count FROM consent_records WHERE created_at >= ? GROUP BY choice ORDER BY count DESC",
        Date.parse(from),
      ),
      rows<{ path: string; lastDay: string }>(
        "SELECT path, count, last_day AS lastDay FROM missing_paths WHERE last_day >= ? ORDER BY count DESC",
        from,
      ),
    ]);

  const isMended = (path: string): boolean =>
    path in site.release.pages ||
    site.routing.redirects.some((table) => table.match(splitPath(path)));
  const experiments = site.config.experiments.experiments.map((experiment) => {
    const counts = listArms(experiment)
      .map(({ name, path, weight }) => ({
        name,
        weight,
        views: armViews.find(({ arm, page }) => arm === name && page === path)?.count ?? 0,
        checkoutClicks: armClicks.find(({ arm }) => arm === name)?.count ?? 0,
      }))
      .filter(({ weight, views }) => weight > 0 || views > 0);
    return buildExperimentReport(experiment.id, counts);
  });
  return {
    from,
    to,
    viewsByDay: dates.map((day) => ({
      day,
      count: byDay.find((row) => row.day === day)?.count ?? 0,
    })),
    viewsByPage: byPage.slice(0, LISTED),
    checkoutClicks,
    consent,
    missingPaths: missing.filter(({ path }) => !isMended(path)).slice(0, LISTED),
    experiments,
    sales: await readSales(c.env.DB, { from, to }),
    waitingRefunds: await countWaitingRefunds(c.env.DB),
  };
}
