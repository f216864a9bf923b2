import type { Entry } from "#domain/content/compiler/entries.ts";
import type { KeyValue } from "../http/env.ts";
import type { JobContext } from "../middleware/context.ts";

/** A publish may start over eight times, and an invocation has 1,000 KV operations in all. */
const OWN_WRITES = 100;
const BATCH_KEYS = 200;
/** Well within the 32 MiB of a call. */
const BATCH_BYTES = 4_000_000;

/** A new brand changes every key of a site. Durable Objects write those, each call within limits of its own. */
export async function putEntries({ env }: JobContext, entries: [string, Entry][]): Promise<void> {
  if (entries.length <= OWN_WRITES) {
    await Promise.all(
      entries.map(async ([key, entry]) => env.SITE.put(key, await entry.produce())),
    );
    return;
  }
  const batches: KeyValue[][] = [];
  let size = Infinity;
  for (const [key, entry] of entries) {
    const value = await entry.produce();
    if (size + value.length > BATCH_BYTES || batches.at(-1)?.length === BATCH_KEYS) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)?.push([key, value]);
    size += value.length;
  }
  await Promise.all(
    batches.map((batch, at) => env.LAUNCH_CLOCK.getByName(`writer-${at}`).putAll(batch)),
  );
}
