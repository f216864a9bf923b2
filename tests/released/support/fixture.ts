import { readFileSync } from "node:fs";
import { join } from "node:path";

export const PROJECT = join(import.meta.dirname, "..", "..", "..");

export const fixturePath = (name) => join(PROJECT, "tests", "fixtures", "released", name);

export const readFixture = (name) => JSON.parse(readFileSync(fixturePath(name), "utf8"));

/** A value of the released KV dump, parsed. */
export function readStored(key) {
  return JSON.parse(readFixture("stored/kv.json").find((entry) => entry.key === key).text);
}
