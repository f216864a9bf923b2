import { RELEASE_KEY, releaseCopyKey, type Release } from "#domain/content/release.ts";
import { HOUR } from "#domain/time.ts";
import type { SiteStore } from "../storage/store.ts";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { CONTENT_PREFIX } from "#domain/content/compiler/entries.ts";
import { listKeys, readLiveRelease, readRelease, switchRelease } from "./releases.ts";

const BATCH_SIZE = 100;

export interface Publication {
  id: string;
  written: number;
  removed: number;
  switched: boolean;
}

type Progress = (done: number, total: number) => void;

/** Writes the keys that are missing, then switches the release on. A failure leaves the old one live. */
export async function publishContent(
  store: SiteStore,
  content: CompiledContent,
  onProgress?: Progress,
): Promise<Publication> {
  return activateRelease(store, content, await uploadContent(store, content, onProgress));
}

/** Writes the missing keys, which no visitor sees yet, and gives the keys that were there before. */
export async function uploadContent(
  store: SiteStore,
  { entries }: CompiledContent,
  onProgress?: Progress,
): Promise<Set<string>> {
  const stored = new Set(await store.keys());
  const missing = [...entries.byKey].filter(([key]) => !stored.has(key));
  for (let done = 0; done < missing.length; done += BATCH_SIZE) {
    const batch = missing.slice(done, done + BATCH_SIZE);
    await store.put(
      await Promise.all(batch.map(async ([key, entry]) => ({ key, value: await entry.produce() }))),
    );
    onProgress?.(done + batch.length, missing.length);
  }
  return stored;
}

export async function activateRelease(
  store: SiteStore,
  { release, entries }: CompiledContent,
  stored: ReadonlySet<string>,
): Promise<Publication> {
  const written = new Set(entries.byKey.keys()).difference(stored).size;
  const current = await readRelease(store, RELEASE_KEY);
  if (current?.id === release.id) return { id: release.id, written, removed: 0, switched: false };

  const live = await switchRelease(store, release, current ?? (await readLiveRelease(store)));
  // The new release's keys are taken from memory, as KV may not list them yet.
  const needed = new Set([releaseCopyKey(live.id), ...entries.byKey.keys()]);
  const unused = await findUnusedKeys(store, live, [...stored.difference(needed)]);
  await store.delete(unused);
  return { id: release.id, written, removed: unused.length, switched: true };
}

/** Those of `keys` that no earlier release needs. If a kept one cannot be read, it gives none. */
async function findUnusedKeys(store: SiteStore, live: Release, keys: string[]): Promise<string[]> {
  const copies = keys.filter((key) => key.startsWith(releaseCopyKey("")));
  const kept = new Set(live.previous.map(releaseCopyKey));
  const unused = new Set([...copies, ...keys.filter((key) => key.startsWith(CONTENT_PREFIX))]);
  for (const copy of new Set([...kept, ...copies])) {
    const release = await readRelease(store, copy);
    // After a burst of publishes, an edge may still be serving a release that fell off the list.
    const isRecent = release && release.publishedAt > live.publishedAt - HOUR;
    if (!kept.has(copy) && !isRecent) continue;
    const used = release && (await listKeys(store, release));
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
