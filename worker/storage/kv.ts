import { errorMessage } from "#domain/errors.ts";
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

/** Reads several keys in one operation. It never throws: each result says how it went. */
export async function readKeys(
  kv: KVNamespace,
  keys: string[],
  attempts = 1,
): Promise<(key: string) => KvResult> {
  try {
    const texts =
      keys.length > 0
        ? await withDeadline(kv.get(keys, { cacheTtl: CACHE_TTL }), KV_DEADLINE)
        : undefined;
    return (key) => {
      const text = texts?.get(key);
      return typeof text === "string" ? { text } : { cause: "the key is missing", isAbsent: true };
    };
  } catch (error) {
    if (attempts > 1) return readKeys(kv, keys, attempts - 1);
    return () => ({ cause: `KV failed: ${errorMessage(error)}`, isAbsent: false });
  }
}
