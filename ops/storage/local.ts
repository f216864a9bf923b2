import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { D1Database, KVNamespace } from "@cloudflare/workers-types";
import { withJsonFile } from "../files.ts";
import { inProject } from "../project.ts";
import { runWrangler } from "../wrangler.ts";
import type { SiteStore } from "./store.ts";

export const DEFAULT_STATE_FOLDER = inProject(".wrangler", "state");

export interface LocalStorage {
  site: SiteStore;
  db: D1Database;
}

/** Opens the KV and D1 that `wrangler dev --persist-to folder` uses, for the length of `work`. */
export async function withLocalStorage<Result>(
  folder: string,
  work: (storage: LocalStorage) => Promise<Result>,
): Promise<Result> {
  process.env["CLOUDFLARE_CF_FETCH_ENABLED"] = "false";
  const { getPlatformProxy, unstable_readConfig: readConfig } = await import("wrangler");
  // Only these two bindings, or the proxy warns that it cannot run the counters.
  const { kv_namespaces, d1_databases } = readConfig({ config: inProject("wrangler.toml") });
  const { env, dispose } = await withJsonFile({ kv_namespaces, d1_databases }, (configPath) =>
    getPlatformProxy<{ SITE: KVNamespace; DB: D1Database }>({
      configPath,
      environment: "",
      persist: { path: join(folder, "v3") },
    }),
  );
  try {
    const shown = relative(process.cwd(), folder);
    return await work({
      site: kvStore(env.SITE, `local storage (${shown.startsWith("..") ? folder : shown})`),
      db: env.DB,
    });
  } finally {
    await dispose();
  }
}

function kvStore(kv: KVNamespace, target: string): SiteStore {
  const listKeys = async (cursor: string | null): Promise<string[]> => {
    const page = await kv.list({ cursor });
    const names = page.keys.map(({ name }) => name);
    return page.list_complete ? names : names.concat(await listKeys(page.cursor));
  };
  return {
    target,
    keys: () => listKeys(null),
    get: async (key) => (await kv.get(key)) ?? undefined,
    async put(entries) {
      // A Buffer is a view of a larger pool, which the proxy cannot pass on.
      const plain = (value: string | Uint8Array): string | ArrayBuffer =>
        typeof value === "string" ? value : new Uint8Array(value).buffer;
      await Promise.all(entries.map(({ key, value }) => kv.put(key, plain(value))));
    },
    async delete(keys) {
      for (const key of keys) await kv.delete(key);
    },
  };
}

/** Starting Wrangler takes seconds, so it runs only when a migration is due. */
export async function migrateLocalDatabase(db: D1Database, folder: string): Promise<void> {
  const applied = await db
    .prepare("SELECT name FROM d1_migrations")
    .raw<[string]>()
    .then(
      (rows) => rows.flat(),
      (): string[] => [],
    );
  if (readdirSync(inProject("migrations")).every((file) => applied.includes(file))) return;
  await runWrangler(["d1", "migrations", "apply", "DB", "--local", "--persist-to", folder]);
}
