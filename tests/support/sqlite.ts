import { readdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { inProject } from "#ops/project.ts";

/** An empty database in memory with the site's tables. */
export function createDatabase() {
  const database = new DatabaseSync(":memory:");
  for (const file of readdirSync(inProject("migrations")).toSorted())
    database.exec(readFileSync(inProject("migrations", file), "utf8"));
  return database;
}
