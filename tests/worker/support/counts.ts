import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { connectOperator } from "./operator.ts";
import { ORIGIN } from "./site.ts";

export const VIEW = { name: "page_view", page: "/prices" };
export const COUNTER_NAMES = ["counts-0", "counts-1", "counts-2", "counts-3", "consent"];

/** Sends a batch as a browser would. A text is sent as it is. */
export const sendEvents = (site, events, { headers, ...options } = {}) =>
  site.fetch("/api/v1/events", {
    method: "POST",
    body: typeof events === "string" ? events : JSON.stringify({ events }),
    headers: { Origin: ORIGIN, ...headers },
    ...options,
  });

export const readReport = (site, days = 1) => connectOperator(site).reports(days);

/** Puts another D1 behind the counters, until they restart or the next test starts. */
export async function replaceCountersDatabase(site, DB) {
  for (const name of COUNTER_NAMES)
    await runInDurableObject(site.env.COUNTERS.getByName(name), (counter) => {
      counter.env = { ...env, DB };
    });
}

/** D1 with `around(run, query)` in the place of each statement's run. `run` gives D1's whole result. */
export function interceptDatabase(around) {
  const wrap = (statement, query) => {
    const all = () => around(() => statement.all(), query);
    return {
      bind: (...values) => wrap(statement.bind(...values), query),
      all,
      run: all,
      raw: async () => (await all()).results.map(Object.values),
      async first(column) {
        const [row = null] = (await all()).results;
        return column ? row?.[column] : row;
      },
    };
  };
  return {
    prepare: (query) => wrap(env.DB.prepare(query), query),
    batch: (statements) => Promise.all(statements.map((statement) => statement.all())),
  };
}

/** D1, and the rows that it has read and written since. */
export function meterDatabase() {
  const rows = { read: 0, written: 0 };
  const DB = interceptDatabase(async (run) => {
    const result = await run();
    rows.read += result.meta.rows_read;
    rows.written += result.meta.rows_written;
    return result;
  });
  return { DB, rows };
}
