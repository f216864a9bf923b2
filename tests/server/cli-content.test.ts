import { cpSync } from "node:fs";
import { afterAll, describe, expect, inject, test, vi } from "vitest";
import { HOUR } from "#domain/time.ts";
import { Entries, createEntry } from "#domain/content/compiler/entries.ts";
import { publishContent } from "#ops/content/publish.ts";
import { readLiveRelease, releaseToRestore } from "#ops/content/releases.ts";
import { withLocalStorage } from "#ops/storage/local.ts";
import { createOperator } from "../support/command-line.ts";

const operator = createOperator();
afterAll(() => operator.leave());

/** A small release with a page and a picture of its own. */
function buildContent(id) {
  const entries = new Entries();
  const own = entries.addJson("page", id);
  const mediaIndex = entries.addJson("media-index", { a: entries.add("media", createEntry(id)) });
  const { brand } = inject("content").release;
  const keys = { chrome: own, blogIndex: own, searchIndex: own, mediaIndex };
  const lists = { pages: {}, articles: {}, texts: {}, redirects: [] };
  return { entries, release: { version: 1, id, brand, ...keys, ...lists } };
}

test("a release is rolled back, and the checkout's is published again", async () => {
  const folder = operator.file("state");
  cpSync(inject("state"), folder, { recursive: true });
  const { id } = inject("content").release;
  await withLocalStorage(folder, async ({ site }) => {
    await publishContent(site, buildContent("older"));
    expect(await operator.does("content publish --persist-to state")).toContain(
      `Published release ${id} to local storage (state): 0 new keys.`,
    );
    expect(await operator.does("content rollback --persist-to state")).toContain(
      `Release older is live in place of ${id}.`,
    );
    expect(await readLiveRelease(site)).toMatchObject({ id: "older", previous: [id] });
  });
});

describe("over many releases", () => {
  /** Publishes eight releases, two hours apart. Reads of `unreadable` keys miss during the last. */
  async function afterEight(unreadable = /^$/) {
    const values = new Map();
    let isLagging = false;
    const store = {
      target: "memory",
      keys: async () => [...values.keys()],
      get: async (key) => (isLagging && unreadable.test(key) ? undefined : values.get(key)),
      put: async (entries) => entries.forEach(({ key, value }) => values.set(key, value)),
      delete: async (keys) => keys.forEach((key) => values.delete(key)),
    };
    const ids = ["a", "b", "c", "d", "e", "f", "g", "h"];
    for (const [at, id] of ids.entries()) {
      vi.setSystemTime(at * 2 * HOUR);
      isLagging = id === "h";
      await publishContent(store, buildContent(id));
    }
    vi.useRealTimers();
    const isWhole = (id) =>
      [...buildContent(id).entries.byKey.keys()].every((key) => values.has(key));
    return { store, values, whole: ids.filter(isWhole).join("") };
  }

  test("the live one and five earlier ones stay whole, and the rest are removed", async () => {
    const { whole, values } = await afterEight();
    expect(whole).toBe("cdefgh");
    expect(values.size).toBe(6 * 4 + 2);
  });

  test.each([/^release:g/, /media-index/])("a miss on %s removes nothing", async (unreadable) => {
    expect((await afterEight(unreadable)).whole).toBe("bcdefgh");
  });

  test("one that has lost a picture is not switched on", async () => {
    const { store, values } = await afterEight();
    values.delete(`content:media:${createEntry("g").fingerprint}`);
    await expect(releaseToRestore(store)).rejects.toThrow("Some keys of release g are gone");
    expect((await releaseToRestore(store, "f")).wanted.id).toBe("f");
  });
});
