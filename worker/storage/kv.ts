import { errorMessage } from "#domain/errors.ts";
import { findLagging } from "#domain/releases/launch-mark.ts";
import { withDeadline } from "../http/deadline.ts";

export const KV_DEADLINE = 1500;
/** In seconds, and the least that KV allows. Its default would keep an edit from showing for a minute. */
const CACHE_TTL = 30;

/** What one request, or one run of the cron trigger, lends to the store. */
export interface StoreOptions {
  kv: KVNamespace;
  now: number;
  /** The request's. The cron trigger has none. */
  origin: string | undefined;
  /** Under `wrangler dev`, where an edit should show at once. */
  isLocal: boolean;
  /** Lets work finish after the response. A failure is logged under `event`. */
  waitUntil: (event: string, work: Promise<unknown>) => void;
}

export type KvResult = { text: string } | { text?: undefined; cause: string; isAbsent: boolean };

/** KV gave no answer, as opposed to saying that it has no such key. */
export const hasFailed = (result: KvResult): boolean => "cause" in result && !result.isAbsent;

type KvResults = (key: string) => KvResult;

const toResult = (text: string | null | undefined): KvResult =>
  typeof text === "string" ? { text } : { cause: "the key is missing", isAbsent: true };

async function attempt(attempts: number, read: () => Promise<KvResults>): Promise<KvResults> {
  try {
    return await withDeadline(read(), KV_DEADLINE);
  } catch (error) {
    if (attempts > 1) return attempt(attempts - 1, read);
    return () => ({ cause: `KV failed: ${errorMessage(error)}`, isAbsent: false });
  }
}

/** Reads several keys in one operation. It never throws: each result says how it went. */
export async function readKeys(kv: KVNamespace, keys: string[], attempts = 1): Promise<KvResults> {
  if (keys.length === 0) return () => toResult(undefined);
  return attempt(attempts, async () => {
    const texts = await kv.get(keys, { cacheTtl: CACHE_TTL });
    return (key) => toResult(texts.get(key));
  });
}

/** Likewise for the release and the configuration, which show a launch whole or not at all. */
export function readDocuments(
  { kv, now }: StoreOptions,
  keys: string[],
  attempts: number,
): Promise<KvResults> {
  return attempt(attempts, async () => {
    const stored = await kv.getWithMetadata(keys, { cacheTtl: CACHE_TTL });
    const lagging = findLagging(stored, now);
    const copies = await readKeys(kv, [...lagging.values()]);
    if ([...lagging.values()].some((copy) => copies(copy).text === undefined))
      throw new Error("it shows only a part of a launch");
    return (key) =>
      lagging.has(key) ? copies(lagging.get(key) ?? "") : toResult(stored.get(key)?.value);
  });
}
