import { inject, onTestFinished, vi } from "vitest";
import { readSeeds, seedConfig } from "#ops/storage/seed.ts";
import { compileContent } from "#ops/content/compile.ts";
import { publishContent } from "#ops/content/publish.ts";
import { createWorker } from "#worker/app.ts";

export function createMemoryStore() {
  const values = new Map();
  const written = [];
  return {
    values,
    written,
    target: "memory",
    keys: async () => [...values.keys()],
    get: async (key) => values.get(key),
    async put(entries) {
      for (const { key, value } of entries) values.set(key, value);
      written.push(...entries.map(({ key }) => key));
    },
    delete: async (keys) => keys.forEach((key) => values.delete(key)),
  };
}

/** Compiles, seeds and publishes. Media files stay empty, since pictures are slow to draw. */
export async function publish(root, store) {
  const content = await compileContent(root);
  for (const [key, entry] of content.entries.byKey) {
    if (key.startsWith("content:media:")) entry.produce = async () => "";
  }
  await seedConfig(store, readSeeds(root, content.release.brand));
  await publishContent(store, content);
  return content.release;
}

/** A namespace that shows the store as it is. */
export const createKv = ({ values }) => ({
  get: async (keys) => new Map(keys.map((key) => [key, values.get(key) ?? null])),
  put: async (key, value) => void values.set(key, value),
});

export function captureLogs() {
  const logs = [];
  const spy = vi.spyOn(console, "error").mockImplementation((line) => logs.push(JSON.parse(line)));
  onTestFinished(() => spy.mockRestore());
  return logs;
}

/** A new isolate of the Worker, in Node beside the compiler. Its D1 is down, and its cache keeps nothing. */
export function startIsolate(SITE, clock = Date.now) {
  vi.stubGlobal("caches", { open: () => ({ put() {}, match() {} }) });
  const worker = createWorker({ build: { ...inject("build"), local: false }, clock });
  const DB = {
    prepare: () => {
      throw new Error("D1 is down");
    },
  };
  return async (path) => {
    const request = new Request(`https://www.example.com${path}`);
    const response = await worker.fetch(request, { SITE, DB }, { waitUntil() {} });
    return { status: response.status, headers: response.headers, text: await response.text() };
  };
}
