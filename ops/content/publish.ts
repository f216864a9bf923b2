import { RELEASE_KEY, releaseCopyKey, type Release } from "#domain/content/release.ts";
import { HOUR } from "#domain/time.ts";
import type { SiteStore } from "../storage/store.ts";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { CONTENT_PREFIX } from "#domain/content/compiler/entries.ts";
import { keysOf, readLiveRelease, readRelease, switchRelease } from "./releases.ts";

const BATCH_SIZE = 100;

export interface Publication {
  id: string;
  written: number;
  removed: number;
  switched: boolean;
}

export interface Upload {
  written: number;
  /** The keys that were there before. */
  stored: ReadonlySet<string>;
}

type Progress = (done: number, total: number) => void;

/** Writes the keys that are missing, then switches the release on. A failure leaves the old one live. */
export async function publishContent(
  store: SiteStore,
  content: CompiledContent,
  onProgress?: Progress,
): Promise<Publication> {
  return switchOn(store, content, await uploadContent(store, content, onProgress));
}

/** No visitor sees these keys until `switchOn`. */
export async function uploadContent(
  store: SiteStore,
  { entries }: CompiledContent,
  onProgress?: Progress,
): Promise<Upload> {
  const stored = new Set(await store.keys());
  const missing = [...entries.byKey].filter(([key]) => !stored.has(key));
  for (let done = 0; done < missing.length; done += BATCH_SIZE) {
    const batch = missing.slice(done, done + BATCH_SIZE);
    await store.put(
      await Promise.all(batch.map(async ([key, entry]) => ({ key, value: await entry.produce() }))),
    );
    onProgress?.(done + batch.length, missing.length);
  }
  return { written: missing.length, stored };
}

export async function switchOn(
  store: SiteStore,
  { release, entries }: CompiledContent,
  { written, stored }: Upload,
): Promise<Publication> {
  const current = await readRelease(store, RELEASE_KEY);
  if (current?.id === release.id) return { id: release.id, written, removed: 0, switched: false };

  const live = await switchRelease(store, release, current ?? (await readLiveRelease(store)));
  // From memory, as KV may not give back yet what was just written.
  const needed = new Set([releaseCopyKey(live.id), ...entries.byKey.keys()]);
  const unused = await unusedKeys(
    store,
    live,
    [...stored].filter((key) => !needed.has(key)),
  );
  await store.delete(unused);
  return { id: release.id, written, removed: unused.length, switched: true };
}

/** Those of `keys` that no earlier release needs. In doubt there are none, and a later publish tidies up. */
async function unusedKeys(
  store: SiteStore,
  live: Release,
  keys: readonly string[],
): Promise<string[]> {
  const copies = keys.filter((key) => key.startsWith(releaseCopyKey("")));
  const kept = new Set(live.previous.map(releaseCopyKey));
  const unused = new Set([...copies, ...keys.filter((key) => key.startsWith(CONTENT_PREFIX))]);
  for (const copy of new Set([...kept, ...copies])) {
    const release = await readRelease(store, copy);
    // After a burst of publishes, an edge may still be serving a release that fell off the list.
    const isRecent = release && release.publishedAt > live.publishedAt - HOUR;
    if (!kept.has(copy) && !isRecent) continue;
    const used = release && (await keysOf(store, release));
    if (!used) return [];
    for (const key of [copy, ...used]) unused.delete(key);
  }
  return [...unused];
}

export function describePublication(
  { id, written, switched }: Publication,
  { target }: SiteStore,
): string {
  if (!switched && written === 0)
    return `Release ${id} is already live in ${target}. Nothing was written.`;
  return `Published release ${id} to ${target}: ${written} new ${written === 1 ? "key" : "keys"}.`;
}
