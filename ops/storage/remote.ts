import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import {
  listFromWrangler,
  readWranglerConfig,
  runWrangler,
  type RunWrangler,
} from "../wrangler.ts";
import type { SiteStore, StoreEntry } from "./store.ts";

/** Cloudflare takes 100 MB in one request. */
const MAX_BULK_BYTES = 60_000_000;

interface BulkEntry {
  key: string;
  value: string;
  base64: boolean;
}

/** The KV of the deployed Worker. Without an id in wrangler.toml, Wrangler asks that Worker for it. */
export async function deployedStore(): Promise<SiteStore> {
  return remoteStore(runWrangler, (await readWranglerConfig()).name);
}

/** `namespaceId` is for a namespace that the Worker is not bound to yet. */
export function remoteStore(run: RunWrangler, worker: string, namespaceId?: string): SiteStore {
  const namespace = namespaceId ? ["--namespace-id", namespaceId] : ["--binding", "SITE"];
  const where = [...namespace, "--remote"];
  const bulk = async (words: string[], items: readonly unknown[]): Promise<void> => {
    if (items.length === 0) return;
    const folder = mkdtempSync(join(tmpdir(), "kv-bulk-"));
    try {
      const file = join(folder, "items.json");
      writeFileSync(file, JSON.stringify(items));
      await run(["kv", "bulk", ...words.toSpliced(1, 0, file), ...where]);
    } finally {
      rmSync(folder, { recursive: true });
    }
  };

  return {
    target: `Cloudflare (the KV of the Worker ${worker})`,
    async keys() {
      const words = ["kv", "key", "list", ...where];
      const keys = await listFromWrangler(run, words, z.object({ name: z.string() }));
      return keys.map(({ name }) => name);
    },
    get: (key) =>
      run(["kv", "key", "get", key, ...where]).catch((error) => {
        // Any other failure must not pass for an absent key.
        if (/\/values\/\S+ - 404\b/.test(errorMessage(error))) return undefined;
        throw error;
      }),
    async put(entries) {
      for (const batch of batchesOf(entries)) await bulk(["put"], batch);
    },
    delete: (keys) => bulk(["delete", "--force"], keys),
  };
}

function* batchesOf(entries: readonly StoreEntry[]): Generator<BulkEntry[]> {
  let [batch, bytes]: [BulkEntry[], number] = [[], 0];
  for (const entry of entries) {
    const base64 = typeof entry.value !== "string";
    const value = Buffer.from(entry.value).toString(base64 ? "base64" : "utf8");
    if (bytes + value.length > MAX_BULK_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push({ key: entry.key, value, base64 });
    bytes += value.length;
  }
  yield batch;
}
