// The deployed Worker under a clock that the benchmark sets, with meters and faults on its storage.
// Locally the Worker and its counters share an isolate, and so this module's variables.
import site, { Counter as SiteCounter } from "./index.js";

const COUNTERS = ["counts-0", "counts-1", "counts-2", "counts-3", "consent"];
const realNow = Date.now;
const state = { now: undefined, fault: undefined };
let meters = {};

Date.now = () => state.now ?? realNow();

const meter = (name, amount = 1) => void (meters[name] = (meters[name] ?? 0) + amount);

function noteRows({ meta }) {
  meter("d1Read", meta.rows_read);
  meter("d1Written", meta.rows_written);
}

function wrapStatement(statement, query, hasFaults) {
  async function all() {
    const fault = hasFaults && state.fault;
    if (fault === "down") throw (meter("faults"), new Error("D1 is down"));
    const result = await statement.all();
    noteRows(result);
    if (fault === "losing answers" && query.startsWith("INSERT"))
      throw (meter("faults"), new Error("the answer was lost"));
    return result;
  }
  return {
    statement,
    bind: (...values) => wrapStatement(statement.bind(...values), query, hasFaults),
    all,
    run: all,
    async raw() {
      return (await all()).results.map(Object.values);
    },
    async first(column) {
      const [row = null] = (await all()).results;
      return column ? (row?.[column] ?? null) : row;
    },
  };
}

function wrapDatabase(DB, hasFaults) {
  return {
    prepare: (query) => wrapStatement(DB.prepare(query), query, hasFaults),
    async batch(statements) {
      const results = await DB.batch(statements.map(({ statement }) => statement));
      results.forEach(noteRows);
      return results;
    },
  };
}

/** Each of these calls reads or writes one row of an object's storage, and a list one for each key. */
function meterStorage(storage) {
  const count = (owner, method, name) => {
    const original = owner[method].bind(owner);
    owner[method] = (...values) => {
      const result = original(...values);
      const listed = method === "list" ? [...result] : undefined;
      meter(name, listed?.length || 1);
      return listed ?? result;
    };
  };
  for (const method of ["get", "list"]) count(storage.kv, method, "objectRead");
  for (const method of ["put", "delete"]) count(storage.kv, method, "objectWritten");
  count(storage, "getAlarm", "objectRead");
  count(storage, "setAlarm", "objectWritten");
}

export class Counter extends SiteCounter {
  constructor(context, env) {
    meterStorage(context.storage);
    super(context, { ...env, DB: wrapDatabase(env.DB, true) });
  }

  /** The benchmark's day lies ahead, so the runtime rings no alarm by itself. */
  async ringIfDue(times) {
    const due = await this.ctx.storage.getAlarm();
    meter("objectRead", -1);
    if (due === null || due > Date.now()) return;
    await this.ctx.storage.deleteAlarm();
    meter("objectCalls", times);
    meter("alarms");
    await Promise.all(Array.from({ length: times }, () => this.alarm()));
  }

  async addRecords(records, delay) {
    for (const record of records) await this.addRecord(record, Infinity, delay);
  }
}

const CONTROLS = {
  async tick(env, { now, fault, rings = 1 }) {
    Object.assign(state, { now, fault });
    await Promise.all(COUNTERS.map((name) => env.COUNTERS.getByName(name).ringIfDue(rings)));
  },
  call: (env, { counter, method, values }) => env.COUNTERS.getByName(counter)[method](...values),
  readMeters() {
    const read = meters;
    meters = {};
    return read;
  },
};

export default {
  async fetch(request, env, context) {
    const [, control] = /^\/bench\/(\w+)$/.exec(new URL(request.url).pathname) ?? [];
    if (control) return Response.json((await CONTROLS[control](env, await request.json())) ?? {});
    const getByName = (name) => (meter("objectCalls"), env.COUNTERS.getByName(name));
    const metered = { ...env, DB: wrapDatabase(env.DB, false), COUNTERS: { getByName } };
    return site.fetch(request, metered, context);
  },
};
