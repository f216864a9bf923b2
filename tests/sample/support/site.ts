import { readFileSync } from "node:fs";
import { inject } from "vitest";
import { inProject } from "#ops/project.ts";
import { createKv, startIsolate } from "../../unit/support/published-site.ts";

/** The Worker on the project's content and seeds, with `documents` in place of some seeds. */
export function startSite(documents = {}, clock = Date.now) {
  const { release, seeds, values } = inject("content");
  const configs = Object.entries({ ...seeds, ...documents }).map(([name, text]) => [
    `config:${name}`,
    text,
  ]);
  const all = new Map([...values, ...configs, ["release", JSON.stringify(release)]]);
  return startIsolate(createKv({ values: all }), clock);
}

/**
 * A seed as the sample site was shipped. Operators edit kv-seed/, so exact prices and dates are
 * checked on this copy. SAMPLE_SEEDS=kv-seed checks the project's own files instead.
 */
export function readShippedSeed(name) {
  const folder = process.env.SAMPLE_SEEDS ?? "tests/sample/shipped";
  return readFileSync(inProject(folder, `${name}.json`), "utf8");
}

export const SHIPPED_COLORS = {
  ink: "#151922",
  primary: "#7f7aee",
  soft: "#b8b5f3",
  deep: "#565378",
  accent: "#ffb454",
};
