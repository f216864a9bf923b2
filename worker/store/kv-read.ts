import { errorMessage } from "#domain/errors.ts";
import { withDeadline } from "./deadline.ts";

export const KV_DEADLINE = 1500;

export type Reading = { text: string } | { text?: undefined; cause: string; isAbsent: boolean };

/** KV gave no answer, as opposed to saying that it has no such key. */
export const hasFailed = (reading: Reading): boolean => "cause" in reading && !reading.isAbsent;

/** Reads several keys in one operation. It never throws: each reading says how it went. */
export async function readKeys(
  kv: KVNamespace,
  keys: string[],
  attempts = 1,
): Promise<(key: string) => Reading> {
  try {
    const texts = keys.length > 0 ? await withDeadline(kv.get(keys), KV_DEADLINE) : undefined;
    return (key) => {
      const text = texts?.get(key);
      return typeof text === "string" ? { text } : { cause: "the key is missing", isAbsent: true };
    };
  } catch (error) {
    if (attempts > 1) return readKeys(kv, keys, attempts - 1);
    return () => ({ cause: `KV failed: ${errorMessage(error)}`, isAbsent: false });
  }
}
