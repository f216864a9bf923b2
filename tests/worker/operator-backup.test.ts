import { expect, test } from "vitest";
import { DOCUMENT_NAMES } from "#domain/config/documents.ts";
import { BACKUP_TABLES } from "#domain/operator/api.ts";
import { connectOperator, replaceMethods, campaignsText } from "./support/operator.ts";
import { startSite } from "./support/site.ts";

const KEY = "config:campaigns";

async function backUp(operator) {
  const tables = {};
  for (const table of BACKUP_TABLES) {
    tables[table] = [];
    let cursor = null;
    do {
      const page = await operator.backupPage(table, cursor);
      tables[table].push(...page.rows);
      cursor = page.cursor;
    } while (cursor);
  }
  return tables;
}

async function restore(operator, tables, meanwhile) {
  await operator.beginRestore(false);
  for (const [table, rows] of Object.entries(tables)) {
    if (rows.length > 0) await operator.restoreRows(table, rows);
    await meanwhile?.();
  }
  for (const name of DOCUMENT_NAMES) await operator.finishRestore(name);
}

test("a backup holds every row and a plain KV edit, and restores whole while the cron trigger runs", async () => {
  const source = await startSite();
  await source.kv.put(KEY, campaignsText("direct"));
  await source.post("/opt-out", { form: "unsubscribe", email: "zoë@example.com" });
  await source.db
    .prepare(
      `WITH RECURSIVE n(at) AS (SELECT 1 UNION ALL SELECT at + 1 FROM n WHERE at < 1001)
       INSERT INTO missing_paths SELECT '/gone-' || at, at, '2026-06-15' FROM n`,
    )
    .run();
  const tables = await backUp(connectOperator(source));
  expect([tables.revisions.length, tables.missing_paths.length]).toEqual([8, 1001]);
  await expect(connectOperator(source).beginRestore(false)).rejects.toMatchObject({ status: 409 });

  const target = await startSite();
  await restore(connectOperator(target), tables, target.runCron);
  expect(await target.kv.get(KEY)).toBe(campaignsText("direct"));
  expect(await backUp(connectOperator(target))).toEqual(tables);
});

test("a restored document that KV refuses at first still wins over the seed", async () => {
  const source = await startSite();
  await source.kv.put(KEY, campaignsText("restored"));
  const tables = await backUp(connectOperator(source));

  const target = await startSite();
  let refusals = 2;
  target.env.SITE = replaceMethods(target.kv, {
    put: (key, ...rest) =>
      key === KEY && refusals-- > 0
        ? Promise.reject(new Error("429"))
        : target.kv.put(key, ...rest),
  });
  await restore(connectOperator(target), tables);
  expect(await target.kv.get(KEY)).toBe(campaignsText("restored"));
});

test.each([
  ["sqlite_master", { name: "a" }, 404],
  ["missing_paths", { path: "/a", "count) --": 1 }, 422],
  ["missing_paths", { path: "/a" }, 422],
  ["missing_paths", {}, 422],
])("a row for %s such as %j is refused", async (table, row, status) => {
  const operator = connectOperator(await startSite());
  await expect(operator.restoreRows(table, [row])).rejects.toMatchObject({ status });
});
