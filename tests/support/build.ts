import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { buildClient } from "#ops/build/client.ts";
import { prepareLocalSite } from "#ops/build/local-site.ts";
import { contentInputs, prepareOnce } from "#ops/build/prepared.ts";
import { bundleWorker } from "#ops/build/worker.ts";
import { readSeeds } from "#ops/storage/seed.ts";
import { compileContent } from "#ops/content/compile.ts";
import { inProject, PROJECT_ROOT } from "#ops/project.ts";

const BUNDLE = inProject(".cache", "test-bundle");
const STATE = inProject(".cache", "test-state");
const CONTENT_FILE = join(STATE, "content.json");

/** Builds for all test files: the production bundle, a seeded storage to copy, and the content as data. */
export default async function build({ provide }) {
  const { NODE_ENV } = process.env;
  provide("build", await buildClient(true));
  process.env.NODE_ENV = NODE_ENV;

  await Promise.all([
    prepareOnce(BUNDLE, { inputs: ["worker", "client", "domain", "ops/build"] }, () =>
      bundleWorker(BUNDLE, "local"),
    ),
    prepareOnce(STATE, { inputs: [...contentInputs(), "tests/support"] }, async () => {
      rmSync(STATE, { recursive: true, force: true });
      await prepareLocalSite(STATE);
      writeFileSync(CONTENT_FILE, JSON.stringify(await contentForWorkerTests()));
    }),
  ]);
  provide("bundle", join(BUNDLE, "index.js"));
  provide("state", STATE);
  provide("migrations", await readD1Migrations(inProject("migrations")));
  provide("content", JSON.parse(readFileSync(CONTENT_FILE, "utf8")));
}

/** Every key but the large pictures, which would only slow each file's start. */
async function contentForWorkerTests() {
  const { release, entries } = await compileContent(PROJECT_ROOT);
  const media = JSON.parse(await entries.byKey.get(release.mediaIndex).produce());
  const heavy = Object.keys(media).filter((path) => /^media\/(social|press|covers)\//.test(path));
  const leftOut = new Set(heavy.map((path) => media[path]));
  const values = [];
  for (const [key, entry] of entries.byKey) {
    const value = leftOut.has(key) ? undefined : await entry.produce();
    if (value) values.push([key, typeof value === "string" ? value : { bytes: [...value] }]);
  }
  const seeds = Object.fromEntries(
    readSeeds(PROJECT_ROOT, release.brand).map(({ name, text }) => [name, text]),
  );
  return {
    release: { ...release, publishedAt: Date.UTC(2026, 0, 1), previous: [] },
    values,
    seeds,
  };
}
