import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import type { SqlValue, StoreEntry } from "#domain/releases/store.ts";
import { splitIntoBatches } from "../batches.ts";
import { withJsonFile } from "../files.ts";
import { listFromWrangler, readWranglerConfig, runWrangler } from "../wrangler.ts";
import type { SiteStore } from "./store.ts";

/** Cloudflare takes 100 MB in one request. */
const MAX_BULK_BYTES = 60_000_000;

/** The storage of the deployed Worker. Without an id in wrangler.toml, Wrangler asks that Worker for it. */
export async function deployedStore(): Promise<SiteStore> {
  return remoteStore(runWrangler, (await readWranglerConfig()).name);
}

/** `namespaceId` is for a namespace that the Worker is not bound to yet. */
export function remoteStore(
  run: typeof runWrangler,
  worker: string,
  namespaceId?: string,
): SiteStore {
  const namespace = namespaceId ? ["--namespace-id", namespaceId] : ["--binding", "SITE"];
  const where = [...namespace, "--remote"];
  const bulk = async (
    action: string,
    items: readonly unknown[],
    ...flags: string[]
  ): Promise<void> => {
    for (const batch of splitIntoBatches(items, MAX_BULK_BYTES))
      await withJsonFile(batch, (file) => run(["kv", "bulk", action, file, ...flags, ...where]));
  };

  return {
    target: `Cloudflare (the KV of the Worker ${worker})`,
    async keys() {
      const args = ["kv", "key", "list", ...where];
      const keys = await listFromWrangler(run, args, z.object({ name: z.string() }));
      return keys.map(({ name }) => name);
    },
    get: (key) =>
      run(["kv", "key", "get", key, ...where]).catch((error) => {
        // Any other failure must not pass for an absent key.
        if (/\/values\/\S+ - 404\b/.test(errorMessage(error))) return undefined;
        throw error;
      }),
    getBytes: async (key) =>
      Buffer.from(await run(["kv", "key", "get", key, ...where], {}, "base64"), "base64"),
    async query(sql, ...values) {
      const command = sql.replaceAll("?", () => toLiteral(values.shift() ?? null));
      const args = ["d1", "execute", "DB", "--remote", "--json", "--command", command];
      const [answer] = await listFromWrangler(
        run,
        args,
        z.object({ results: z.array(z.unknown()) }),
      );
      return answer?.results ?? [];
    },
    migrate: async () => void (await run(["d1", "migrations", "apply", "DB", "--remote"])),
    put: (entries) => bulk("put", entries.map(toBulkEntry)),
    delete: (keys) => bulk("delete", keys, "--force"),
  };
}

function toBulkEntry({ key, value, metadata }: StoreEntry): object {
  const base64 = typeof value !== "string";
  return { key, value: base64 ? Buffer.from(value).toString("base64") : value, base64, metadata };
}

/** Wrangler binds no parameters. */
function toLiteral(value: SqlValue): string {
  return typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value ?? "NULL");
}
