import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareLocalSite } from "#ops/build/local-site.ts";
import { contentInputs, prepareOnce } from "#ops/build/prepared.ts";
import { readSeeds } from "#ops/storage/seed.ts";
import { compileContent } from "#ops/content/compile.ts";

/**
 * Publishes the site under `root` to a storage in `folder` that tests copy, unless its files are as
 * they were. Gives its release, its seeds and its values as data.
 */
export async function prepareSite(root, folder) {
  const file = join(folder, "content.json");
  await prepareOnce(folder, { inputs: [...contentInputs(root), "tests/support"] }, async () => {
    rmSync(folder, { recursive: true, force: true });
    await prepareLocalSite(folder, root);
    writeFileSync(file, JSON.stringify(await readContent(root)));
  });
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Leaves out the large pictures, which would only slow each file's start. */
async function readContent(root) {
  const { release, entries } = await compileContent(root);
  const media = JSON.parse(await entries.byKey.get(release.mediaIndex).produce());
  const heavy = Object.keys(media).filter((path) => /^media\/(social|press|covers)\//.test(path));
  const leftOut = new Set(heavy.map((path) => media[path]));
  const values = [];
  for (const [key, entry] of entries.byKey) {
    const value = leftOut.has(key) ? undefined : await entry.produce();
    if (value) values.push([key, typeof value === "string" ? value : { bytes: [...value] }]);
  }
  const seeds = Object.fromEntries(
    readSeeds(root, release.brand).map(({ name, text }) => [name, text]),
  );
  return {
    release: { ...release, publishedAt: Date.UTC(2026, 0, 1), previous: [] },
    values,
    seeds,
  };
}
