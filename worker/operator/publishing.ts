import { configKey, DOCUMENT_NAMES, type DocumentName } from "#domain/config/documents.ts";
import { errorMessage } from "#domain/errors.ts";
import type { Publication } from "#domain/operator/api.ts";
import { MINUTE, SECOND } from "#domain/time.ts";
import type { Run } from "../exchange.ts";
import { Refusal } from "../http/responses.ts";
import { logProblem } from "../log.ts";
import { withDeadline } from "../store/deadline.ts";
import { sha256 } from "../store/sha256.ts";
import { Revisions, type RevisionRow } from "./revisions.ts";

const KV_DEADLINE = 5 * SECOND;
/** For this long after a write, KV may still answer with the value before it. */
const KV_LAG = 2 * MINUTE;
/** A key takes one write a second. */
const RETRY_DELAYS = [1100, 3000, 8000];

/** Writes the newest revision to KV. After a failure it stays pending. */
export async function publishNewest(
  { env, now, reader }: Run,
  name: DocumentName,
): Promise<Publication> {
  const revisions = new Revisions(env.DB);
  let written: number | undefined;
  try {
    // Another operator's save may come between our read and our write, and theirs must be the last word.
    for (
      let newest = await revisions.latest(name);
      newest && newest.revision !== written;
      newest = await revisions.latest(name)
    ) {
      const { revision } = newest;
      if (written !== undefined) await revisions.markPublished(name, revision, null);
      await withDeadline(
        env.SITE.put(configKey(name), await revisions.text(name, revision), {
          metadata: { revision },
        }),
        KV_DEADLINE,
      );
      await revisions.markPublished(name, revision, now);
      written = revision;
    }
    return "published";
  } catch (error) {
    logProblem("publication-pending", { key: configKey(name), cause: errorMessage(error) });
    return "pending";
  } finally {
    reader.expire();
  }
}

/** Publishes now, and after a failure tries a few more times in the background. The cron trigger does the rest. */
export async function publish(run: Run, name: DocumentName): Promise<Publication> {
  const retry = async (): Promise<void> => {
    for (const delay of RETRY_DELAYS) {
      await scheduler.wait(delay);
      if ((await reconcile(run, name))?.publishedAt !== null) return;
    }
  };
  const publication = await publishNewest(run, name);
  if (publication === "pending") run.later("publication-pending", retry());
  return publication;
}

/** One document's failure holds up no other. */
export async function reconcileAll(run: Run): Promise<void> {
  await Promise.all(
    DOCUMENT_NAMES.map((name) =>
      reconcile(run, name).catch((error) =>
        logProblem("history-not-checked", { key: configKey(name), cause: errorMessage(error) }),
      ),
    ),
  );
}

/**
 * Brings KV and the history into agreement, and gives the newest revision. An edit made straight in
 * KV becomes a revision. A KV that is behind, and not merely lagging, gets the newest one again.
 */
export async function reconcile(run: Run, name: DocumentName): Promise<RevisionRow | null> {
  const { env, now } = run;
  const revisions = new Revisions(env.DB);
  const stored = await withDeadline(
    env.SITE.getWithMetadata<{ revision?: number }>(configKey(name)),
    KV_DEADLINE,
  ).catch(() => undefined);
  const newest = await revisions.latest(name);
  // An empty document in its place would invite a save over a value that the history never saw.
  if (!stored && !newest)
    throw new Refusal(503, `KV cannot be read, and ${configKey(name)} has no history yet.`);
  if (!stored) return newest;

  const hash = stored.value === null ? undefined : await sha256(stored.value);
  const isPending = newest?.publishedAt === null;
  if (newest && hash === newest.hash && !isPending) return newest;
  // Against half a history, what KV holds would pass for an edit, and win over the backup.
  if (await revisions.isRestoring(name, now)) return newest;
  const mayLag = isPending || (newest !== null && now - (newest.publishedAt ?? 0) < KV_LAG);

  if (stored.value !== null && hash !== newest?.hash) {
    // The dashboard keeps a value's metadata through an edit, so the text must match as well.
    const claimed = Number(stored.metadata?.revision);
    const isEarlier = (await revisions.withHash(name, hash ?? "")).some(({ revision, source }) =>
      revision === claimed ? mayLag || newest?.source === "operator" : mayLag && source === "kv",
    );
    if (!isEarlier) {
      await revisions.add(
        {
          name,
          revision: (newest?.revision ?? 0) + 1,
          source: "kv",
          author: "KV",
          note: newest ? "Edited directly in KV" : "First value in KV",
          createdAt: now,
          publishedAt: now,
        },
        stored.value,
      );
      return revisions.latest(name);
    }
  }
  if (!newest || (mayLag && !isPending)) return newest;
  await publishNewest(run, name);
  return revisions.latest(name);
}
