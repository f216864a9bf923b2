import { inject } from "vitest";
import { readFixture } from "./fixture.ts";

/** The entries of the released KV dump whose keys match `pattern`. */
export function listEntries(pattern) {
  const entries = readFixture("stored/kv.json").filter(({ key }) => pattern.test(key));
  // A rollback checks that every key exists, so a picture that the dump leaves out needs a value too.
  return entries.map((entry) => (entry.leftOut ? { ...entry, text: "left out" } : entry));
}

/** Builds the released database, with or without its rows, and then applies every later migration. */
export async function loadDatabase(db, withRows) {
  const released = readFixture("stored/migrations.json");
  const migrate = (isReleased) =>
    inject("migrations")
      .filter(({ name }) => name in released === isReleased)
      .flatMap(({ name, queries }) => [
        ...queries.map((query) => db.prepare(query)),
        db.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name),
      ]);
  const inserts = Object.entries(withRows ? readFixture("stored/d1.json") : {}).map(
    ([table, rows]) => {
      const columns = Object.keys(rows[0]);
      const values = columns.map((column) => `value ->> '${column}'`);
      return db
        .prepare(`INSERT INTO ${table} (${columns}) SELECT ${values} FROM json_each(?)`)
        .bind(JSON.stringify(rows));
    },
  );
  await db.batch([
    db.prepare("CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY, name TEXT, applied_at TEXT)"),
    ...migrate(true),
    ...inserts,
    ...migrate(false),
  ]);
}

/** Every row of a table, through the operator API. */
export async function readTable(operator, table, cursor = null) {
  const page = await operator.backupPage(table, cursor);
  return [...page.rows, ...(page.cursor ? await readTable(operator, table, page.cursor) : [])];
}
