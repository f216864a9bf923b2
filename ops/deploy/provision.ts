import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { UserError } from "../user-error.ts";
import { listFromWrangler } from "../wrangler.ts";
import type { RunWrangler, showWrangler, WranglerConfig } from "../wrangler.ts";

/** What a deploy works with: Wrangler, its configuration and the terminal. */
export interface Account {
  config: WranglerConfig;
  run: RunWrangler;
  show: typeof showWrangler;
  report: (line: string) => void;
  /** Where generated secrets are kept, since Cloudflare never shows one again. */
  secretsFile: string;
}

/** The ids of storage that wrangler.toml does not name, and that the Worker is not bound to yet. */
export interface UnboundIds {
  namespaceId?: string;
  databaseId?: string;
}

/** Wrangler's default names for the storage, since its `d1` commands look the database up by name. */
export function storageNames(config: WranglerConfig): { namespace: string; database: string } {
  const database = config.d1_databases.find(({ binding }) => binding === "DB")?.database_name;
  return { namespace: `${config.name}-site`, database: database ?? `${config.name}-db` };
}

/**
 * Finds or creates the storage. Wrangler would create it while deploying, and so put the Worker
 * live on an empty namespace and a database without tables.
 */
export async function provision(account: Account, workerExists: boolean): Promise<UnboundIds> {
  // A deployed Worker keeps the storage that it has, whatever that is called.
  if (workerExists && (await isBound(account))) return {};

  const { run, config } = account;
  const { namespace, database } = storageNames(config);
  const findNamespace = async (): Promise<string | undefined> => {
    const item = z.object({ id: z.string(), title: z.string() });
    const all = await listFromWrangler(run, ["kv", "namespace", "list"], item);
    return all.find(({ title }) => title === namespace)?.id;
  };
  const findDatabase = async (): Promise<string | undefined> => {
    const item = z.object({ uuid: z.string(), name: z.string() });
    const all = await listFromWrangler(run, ["d1", "list", "--json"], item);
    return all.find(({ name }) => name === database)?.uuid;
  };
  const unbound: UnboundIds = {};
  if (!config.kv_namespaces.some(({ binding, id }) => binding === "SITE" && id))
    unbound.namespaceId = await ensure(account, ["kv", "namespace"], namespace, findNamespace);
  if (!config.d1_databases.some(({ binding, database_id: id }) => binding === "DB" && id))
    unbound.databaseId = await ensure(account, ["d1"], database, findDatabase);
  return unbound;
}

/** A Worker can exist without storage: `wrangler secret put` creates one like that. */
async function isBound({ run }: Account): Promise<boolean> {
  try {
    await run(["kv", "key", "list", "--prefix", "release", "--binding", "SITE", "--remote"]);
    return true;
  } catch (error) {
    if (errorMessage(error).includes("No KV namespace ID found")) return false;
    throw error;
  }
}

async function ensure(
  { run, report }: Account,
  kind: readonly string[],
  name: string,
  find: () => Promise<string | undefined>,
): Promise<string> {
  const found = await find();
  report(`${found ? "Using" : "Creating"} ${name}.`);
  if (found) return found;
  await run([...kind, "create", name]);
  const created = await find();
  if (!created) throw new UserError(`Cloudflare does not list ${name} yet. Deploy again.`);
  return created;
}

/** The configuration with the ids filled in. */
export function boundConfig(config: WranglerConfig, unbound: UnboundIds): WranglerConfig {
  const bound = structuredClone(config);
  for (const kv of bound.kv_namespaces) if (kv.binding === "SITE") kv.id ??= unbound.namespaceId;
  for (const d1 of bound.d1_databases)
    if (d1.binding === "DB") d1.database_id ??= unbound.databaseId;
  return bound;
}
