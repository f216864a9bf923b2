import { countEvent } from "#domain/analytics/count-event.ts";
import { addDays } from "#domain/analytics/period.ts";
import { Tally } from "#domain/analytics/tally.ts";
import { randomId } from "#domain/random-id.ts";
import { DAY, isoDay, MINUTE } from "#domain/time.ts";
import { Random } from "#ops/demo/random.ts";
import { listEvents, makeUpVisit } from "#ops/demo/visits.ts";
import { UserError } from "#ops/user-error.ts";
import { kilobytes, median, milliseconds, printTable, verdict } from "./report.ts";
import { repeat } from "./requests.ts";
import { startSite } from "./site.ts";
import * as traffic from "./traffic.ts";

const TODAY = isoDay(traffic.DAY_START);
const MINUTES = DAY / MINUTE;
/** The share of visits that answer the banner. */
const CHOOSING = 0.3;
const SHARDS = 4;
const SCHEDULE = { budget: 10_000 / SHARDS, delay: 5 * MINUTE };
const RELEASED_ROWS = 1_000_000;
const REPORT_TARGET = 300;

/** Plays a day minute by minute, and gives the meters. `play` gets each minute's visits. */
async function playDay(server, views, play) {
  const random = new Random(views);
  const audience = await traffic.buildAudience(server, 1000);
  let [played, visits, batches] = [0, 0, 0];
  for (let minute = 0; minute < MINUTES; minute++) {
    const now = traffic.DAY_START + minute * MINUTE;
    await traffic.control(server, "tick", { now });
    const due = [];
    for (; played < (views * (minute + 1)) / MINUTES; played += due.at(-1).pages.length)
      due.push({
        ...makeUpVisit(random, audience),
        chooses: random.chance(CHOOSING),
        number: visits++,
      });
    batches += due.flatMap(listBatches).length;
    await play(server, due, now);
  }
  await traffic.control(server, "tick", { now: traffic.DAY_START + DAY + SCHEDULE.delay });
  const meters = await traffic.control(server, "readMeters");
  const { totals } = await traffic.askOperator(server, `/reports?from=${TODAY}&to=${TODAY}`);
  if (totals.views !== played) throw new UserError(`Counted ${totals.views} of ${played} views.`);
  return { ...meters, views: played, batches };
}

/** As browsers send them at worst: each event in a batch of its own, but the vitals together. */
function listBatches(visit) {
  const events = listEvents(visit);
  return [...events.slice(0, -3).map((event) => [event]), events.slice(-3)];
}

function playRequests(server, visits) {
  return repeat(visits.length, async (at) => {
    const visit = visits[at];
    const address = `visitor-${visit.number}`;
    for (const batch of listBatches(visit))
      await traffic.expectStatus(server, 204, traffic.sendEvents(server, visit, address, batch));
    const choice = new URLSearchParams({ choice: "accept" });
    if (visit.chooses) await traffic.sendAs(server, visit, address, "/api/v1/consent", choice);
  });
}

/** A minute's visits go to each counter in one call. What the counters then ask of D1 is the same. */
async function playSums(server, visits, now) {
  const call = (counter, method, ...values) =>
    traffic.control(server, "call", { counter, method, values });
  for (const [shard, share] of Map.groupBy(visits, ({ number }) => number % SHARDS)) {
    const counts = share.flatMap((visit) =>
      listEvents(visit).flatMap((event) => countEvent(visit, event)),
    );
    await call(`counts-${shard}`, "add", TODAY, new Tally().add(counts), SCHEDULE);
  }
  const record = { choice: "accept", consent: "accepted,ES_AN", revision: 1, createdAt: now };
  const records = visits
    .filter(({ chooses }) => chooses)
    .map(({ country }) => ({ ...record, country, id: randomId() }));
  await call("consent", "addRecords", records, SCHEDULE.delay);
}

async function timeReport(server, days, times) {
  const durations = [];
  let report;
  await traffic.control(server, "readMeters");
  for (let run = 0; run < times; run++) {
    const started = performance.now();
    report = await traffic.askOperator(server, `/reports?days=${days}&to=${TODAY}`);
    durations.push(performance.now() - started);
  }
  const { d1Read } = await traffic.control(server, "readMeters");
  return { time: median(durations), rows: Math.round(d1Read / times), views: report.totals.views };
}

/** Copies the day to the two years before it. Nine in ten of its sources and coupons are new each day. */
async function timeBusyReports(server, views) {
  const db = await server.miniflare.getD1Database("DB");
  const counts = await db.prepare("SELECT counts FROM daily_counts").first("counts");
  const insert = db.prepare("INSERT INTO daily_counts VALUES (?, 1, '{}', ?)");
  for (let back = 1; back < 2 * 366; back++) {
    const renamed = counts.replace(/"(site|list|mailing|CODE)-(?=[2-9]\d|\d{3})/g, `"$1-${back}-`);
    await insert.bind(addDays(TODAY, -back), renamed).run();
  }
  const timed = [];
  for (const days of [30, 366]) {
    timed.push(await timeReport(server, days, days === 30 ? 15 : 3));
    if (timed.at(-1).views !== days * views)
      throw new UserError(`The report of ${days} days is wrong.`);
  }
  return { size: counts.length, timed };
}

async function timeReleasedReports(rows) {
  const server = await startSite([traffic.meteredWorker()]);
  await traffic.control(server, "tick", { now: traffic.DAY_START + DAY });
  const db = await server.miniflare.getD1Database("DB");
  await db
    .prepare(
      `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?1)
       INSERT INTO event_counts SELECT date(?2, -(i % 366) || ' days'), 'page_view', '/page-' || (i / 366 % 200), '', 'sale-' || (i / 366 / 200), '', 1 FROM n`,
    )
    .bind(rows, TODAY)
    .run();
  const timed = [await timeReport(server, 366, 1), await timeReport(server, 366, 5)];
  if (timed.some(({ views }) => views !== rows)) throw new UserError("Released views are missing.");
  return timed;
}

export async function countingCost({ quick }) {
  const scale = quick ? 0.1 : 1;
  const small = await playDay(
    await startSite([traffic.meteredWorker()]),
    10_000 * scale,
    playRequests,
  );
  const server = await startSite([traffic.meteredWorker()]);
  const large = await playDay(server, 1_000_000 * scale, playSums);
  const db = await server.miniflare.getD1Database("DB");
  const records = await db.prepare("SELECT count(*) AS n FROM consent_records").first("n");
  const format = (number) => Math.round(number).toLocaleString("en");
  // A real day has a call for each batch, which reads three rows and writes one, and one for each record.
  const unplayed = large.batches - SHARDS * MINUTES;
  const computed = {
    objectCalls: large.objectCalls + large.batches + records,
    objectWritten: large.objectWritten + unplayed,
    objectRead: large.objectRead + 3 * unplayed,
  };
  const scaled = (name) => `${format(computed[name])}, computed`;
  printTable(`A day's storage, with ${format(records)} consent records on the larger`, [
    ["", `${format(small.views)} views`, `${format(large.views)} views`],
    ["D1 rows written", format(small.d1Written), format(large.d1Written)],
    ["D1 rows read", format(small.d1Read), format(large.d1Read)],
    ["Calls to the counters", format(small.objectCalls), scaled("objectCalls")],
    ["The counters' rows written", format(small.objectWritten), scaled("objectWritten")],
    ["The counters' rows read", format(small.objectRead), scaled("objectRead")],
  ]);

  const { size, timed } = await timeBusyReports(server, large.views);
  const released = await timeReleasedReports(RELEASED_ROWS * scale);
  const row = (name, { time, rows }, ...more) => [name, milliseconds(time), format(rows), ...more];
  printTable(`A report with the period before. The larger day's row is ${kilobytes(size)}.`, [
    ["", "time", "D1 rows read", "target", ""],
    row(
      "30 of the larger days",
      timed[0],
      `${REPORT_TARGET} ms`,
      verdict(timed[0].time < REPORT_TARGET),
    ),
    row("366 of them", timed[1]),
    row(`366 days of ${format(RELEASED_ROWS * scale)} released rows, the first time`, released[0]),
    row("The same again", released[1]),
  ]);
}
