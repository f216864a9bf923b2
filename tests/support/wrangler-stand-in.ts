import { readFileSync } from "node:fs";
import { createDatabase } from "./sqlite.ts";

/**
 * Wrangler and a Cloudflare account, in memory. It finds bindings without ids as Wrangler does, and
 * fails in Wrangler's words. `events` has what changed, in order. A command matching `failing` fails.
 */
export function standInAccount(name) {
  const cloud = { namespaces: new Map(), databases: new Map(), worker: undefined, events: [] };
  const list = (items) => `${JSON.stringify(items, null, 2)}\n`;
  const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
  const note = (event) => cloud.events.at(-1) !== event && cloud.events.push(event);

  let database;

  function values(option) {
    const id = option("--namespace-id") ?? cloud.worker?.namespace;
    if (!id) throw new Error('No KV namespace ID found for binding "SITE"');
    return cloud.namespaces.get(id.replace(/^id-/, ""));
  }

  const commands = {
    "secret list": () => {
      if (!cloud.worker) throw new Error(`Worker "${name}" not found.`);
      return list(Object.keys(cloud.worker.secrets).map((secret) => ({ name: secret })));
    },
    "kv namespace list": () =>
      list([...cloud.namespaces.keys()].map((title) => ({ id: `id-${title}`, title }))),
    "kv namespace create": (title) => {
      cloud.namespaces.set(title, new Map());
      note(`create ${title}`);
    },
    "d1 list --json": () =>
      list([...cloud.databases.keys()].map((one) => ({ uuid: `id-${one}`, name: one }))),
    "d1 create": (title) => {
      cloud.databases.set(title, { isMigrated: false });
      note(`create ${title}`);
    },
    "d1 migrations apply DB --remote": () => {
      cloud.databases.get(`${name}-db`).isMigrated = true;
      database ??= createDatabase();
      note("migrate");
    },
    "d1 execute DB --remote --json --command": (sql) =>
      list([{ results: database.prepare(sql).all() }]),
    "kv key list": (_, option) => list([...values(option).keys()].map((key) => ({ name: key }))),
    "kv key get": (key, option) => {
      if (!values(option).has(key)) throw new Error(`Failed to fetch /values/${key} - 404: `);
      return values(option).get(key).toString();
    },
    "kv bulk put": (file, option) => {
      for (const { key, value, base64 } of readJson(file)) {
        values(option).set(key, Buffer.from(value, base64 ? "base64" : "utf8"));
        if (key.startsWith("config:")) note("seed");
        if (key.startsWith("content:")) note("upload");
        if (key === "release") note("switch");
      }
    },
    "kv bulk delete": (file, option) => readJson(file).forEach((key) => values(option).delete(key)),
    "deploy --dry-run": () => {},
    "deploy --keep-vars": (_, option) => {
      const config = option("--config") && readJson(option("--config"));
      const secrets = option("--secrets-file") && readJson(option("--secrets-file"));
      cloud.worker = {
        namespace: config?.kv_namespaces[0].id ?? cloud.worker?.namespace,
        database: config?.d1_databases[0].database_id ?? cloud.worker?.database,
        secrets: { ...cloud.worker?.secrets, ...secrets },
      };
      note("deploy");
    },
  };

  cloud.run = async (words) => {
    const line = words.join(" ");
    if (cloud.failing?.test(line)) throw new Error(`${line} failed: 500`);
    if (/^kv (key|bulk)/.test(line) && !words.includes("--remote"))
      throw new Error(`${line} would use local storage`);
    const command = Object.keys(commands).find((known) => line.startsWith(known));
    const option = (flag) => (words.includes(flag) ? words[words.indexOf(flag) + 1] : undefined);
    return commands[command](words[command.split(" ").length], option) ?? "";
  };
  return cloud;
}
