import { isDeepStrictEqual } from "node:util";
import { DAY, HOUR, isoDay, MINUTE } from "#domain/time.ts";
import { byRank, Random } from "#ops/demo/random.ts";
import { listEvents, makeUpVisit } from "#ops/demo/visits.ts";
import { UserError } from "#ops/user-error.ts";
import { planFigures } from "./planned-figures.ts";
import { printTable } from "./report.ts";
import { repeat } from "./requests.ts";
import { startSite } from "./site.ts";
import * as traffic from "./traffic.ts";
import { startWorkerd } from "./workerd.ts";

const EVENTS = { full: 200_000, quick: 20_000 };
const STEP = 5 * MINUTE;
const STEPS = DAY / STEP;
/** By the hour in which it holds. Leads go on being stored: only the counters' D1 fails. */
const FAULTS = { 9: "down", 14: "losing answers", 19: "losing answers" };
/** While batches that D1 has taken are still unconfirmed. */
const KILLED_AT = 14.5 * HOUR;
const [BOT_BATCHES, FLOOD_BATCHES] = [100, 400];
const CHOICES = byRank(["accept", "reject", "selection"]);
const VIEW = { name: "page_view", page: "/" };

function planVisits(audience, events) {
  const random = new Random(15);
  const visits = [];
  for (let planned = 0; planned < events; planned += listEvents(visits.at(-1)).length)
    visits.push({
      ...makeUpVisit(random, audience),
      isLead: random.chance(0.01),
      choice: random.chance(0.12) ? random.pick(CHOICES) : undefined,
      missingPath: random.chance(0.01) ? `/gone-${visits.length % 40}` : undefined,
    });
  return visits;
}

/** Gives the id of the visit's consent record, if it makes a choice. */
async function replay(server, visit, number) {
  const address = `visitor-${number}`;
  const expect = (status, path, fields) =>
    traffic.expectStatus(
      server,
      status,
      traffic.sendAs(server, visit, address, path, fields && new URLSearchParams(fields)),
    );
  const sending = traffic.sendEvents(server, visit, address, listEvents(visit));
  await traffic.expectStatus(server, 204, sending);
  if (visit.missingPath) await expect(404, visit.missingPath);
  const lead = { form: "contact", name: "Test", email: `${address}@mail.test`, comment: "Hello" };
  if (visit.isLead) await expect(303, "/contact-us", lead);
  if (!visit.choice) return undefined;
  const { headers } = await expect(303, "/api/v1/consent", { choice: visit.choice });
  return /consent_meta=1\.(\w+)/.exec(headers["set-cookie"])?.[1] ?? "none";
}

/** Views of a bot, and scrolls from one address. Gives what the report must list as not counted. */
async function sendUnwanted(server, visit) {
  const bot = { ...visit, device: "bot" };
  await repeat(BOT_BATCHES, (at) => traffic.sendEvents(server, bot, `bot-${at}`, [VIEW]));
  let refused = 0;
  await repeat(FLOOD_BATCHES, async () => {
    const scroll = { ...VIEW, name: "scroll" };
    if ((await traffic.sendEvents(server, visit, "flood", [scroll])).status === 429) refused++;
  });
  return [
    { reason: "bot", what: "views", count: BOT_BATCHES },
    { reason: "rate-limit", what: "events", count: refused },
  ];
}

export async function busyDay({ quick }) {
  let server = await startSite([traffic.meteredWorker()]);
  const visits = planVisits(
    await traffic.buildAudience(server, 180),
    EVENTS[quick ? "quick" : "full"],
  );
  const ids = [];
  const seen = { faults: 0, alarms: 0 };
  const readMeters = async () => {
    const meters = await traffic.control(server, "readMeters");
    for (const name of Object.keys(seen)) seen[name] += meters[name] ?? 0;
  };
  let notCounted;

  for (let step = 0; step < STEPS; step++) {
    const time = step * STEP;
    const tick = {
      now: traffic.DAY_START + time,
      fault: FAULTS[Math.floor(time / HOUR)],
      rings: 2,
    };
    await traffic.control(server, "tick", tick);
    if (time === KILLED_AT) {
      await readMeters();
      server = await startWorkerd([traffic.meteredWorker()], { storage: await server.kill() });
      await traffic.control(server, "tick", tick);
    }
    const [first, end] = [step, step + 1].map((at) => Math.floor((at * visits.length) / STEPS));
    await repeat(end - first, async (at) =>
      ids.push(await replay(server, visits[first + at], first + at)),
    );
    if (step === 0) notCounted = await sendUnwanted(server, visits[0]);
  }

  await traffic.control(server, "tick", { now: traffic.DAY_START + DAY + STEP, rings: 2 });
  await readMeters();
  const day = isoDay(traffic.DAY_START);
  const report = await traffic.askOperator(server, `/reports?from=${day}&to=${day}`);
  const figures = compare({ ...planFigures(day, visits), notCounted }, report);
  const given = ids.filter((id) => id !== undefined);
  await repeat(given.length, (at) => traffic.askOperator(server, `/consent-records/${given[at]}`));
  if (seen.faults === 0) throw new UserError("No fault reached the counters.");

  printTable(
    "A busy day, with D1 down for an hour, two hours of lost answers and a killed process",
    [
      ["", "measured"],
      ["Events sent", visits.reduce((sum, visit) => sum + listEvents(visit).length, 0)],
      ["Visits, and their views", `${report.totals.visits}, ${report.totals.views}`],
      ["Alarms, each rung twice", seen.alarms],
      ["Queries that failed", seen.faults],
      ["Figures compared with the plan, all equal", figures],
      ["Consent ids given out, all found", given.length],
    ],
  );
}

/** Throws at the first row that differs, and otherwise gives how many numbers it compared. */
function compare(planned, report) {
  let figures = 0;
  for (const [list, expected] of Object.entries(planned)) {
    const [wanted, reported] = [[expected].flat(), [report[list]].flat()];
    const wrong = wanted.find((row) => !reported.some((other) => isDeepStrictEqual(row, other)));
    if (wrong || wanted.length !== reported.length)
      throw new UserError(
        `${list} differs from the plan: ${reported.length} rows for ${wanted.length}, the first being ${JSON.stringify(reported[0])}. Not found: ${JSON.stringify(wrong)}`,
      );
    figures += wanted.flatMap(Object.values).filter((value) => typeof value === "number").length;
  }
  return figures;
}
