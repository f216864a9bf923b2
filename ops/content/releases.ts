import { lastGoodKey } from "#domain/config/documents.ts";
import {
  parseRelease,
  RELEASE_KEY,
  releaseCopyKey,
  type Release,
} from "#domain/content/release.ts";
import type { SiteStore } from "../storage/store.ts";
import { UserError } from "../user-error.ts";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { CONTENT_PREFIX } from "#domain/content/compiler/entries.ts";

/** How many earlier releases stay whole, for rollback and for edges that lag behind. */
const KEPT_RELEASES = 5;
const CONTENT_KEY = new RegExp(`(?<=")${CONTENT_PREFIX}[^"]+`, "g");

export async function readRelease(store: SiteStore, key: string): Promise<Release | undefined> {
  const text = await store.get(key);
  return text === undefined ? undefined : parseRelease(text).value;
}

export async function readLiveRelease(store: SiteStore): Promise<Release | undefined> {
  return (await readRelease(store, RELEASE_KEY)) ?? readRelease(store, lastGoodKey(RELEASE_KEY));
}

export async function switchRelease(
  store: SiteStore,
  next: CompiledContent["release"],
  live: Release | undefined,
): Promise<Release> {
  const previous = (live ? [live.id, ...live.previous] : []).filter((id) => id !== next.id);
  const release = { ...next, publishedAt: Date.now(), previous: previous.slice(0, KEPT_RELEASES) };
  const value = JSON.stringify(release);
  await store.put([{ key: releaseCopyKey(release.id), value }]);
  await store.put([{ key: RELEASE_KEY, value }]);
  await store.put([{ key: lastGoodKey(RELEASE_KEY), value }]);
  return release;
}

/** Every content key that a release needs. Undefined when its list of media cannot be read. */
export async function listKeys(store: SiteStore, release: Release): Promise<string[] | undefined> {
  const media = await store.get(release.mediaIndex);
  if (media === undefined) return undefined;
  return (JSON.stringify(release) + media).match(CONTENT_KEY) ?? [];
}

/** The live release, and then the earlier ones, the newest first. */
export async function keptReleases(store: SiteStore): Promise<[Release, ...Release[]]> {
  const live = await readLiveRelease(store);
  if (!live) throw new UserError(`Nothing has been published to ${store.target}.`);
  const earlier = await Promise.all(
    live.previous.map((id) => readRelease(store, releaseCopyKey(id))),
  );
  return [live, ...earlier.filter((release) => release !== undefined)];
}

/** The earlier release whose id starts with `id`, once it is known to be whole. */
export async function releaseToRestore(
  store: SiteStore,
  id = "",
): Promise<{ live: Release; wanted: Release }> {
  const [live, ...earlier] = await keptReleases(store);
  const [wanted, another] = earlier.filter((release) => release.id.startsWith(id));
  if (earlier.length === 0) throw new UserError("There is no earlier release to go back to.");
  if (!wanted || (id && another))
    throw new UserError(
      `Expected one of the earlier releases: ${earlier.map((release) => release.id).join(", ")}.`,
    );
  const stored = new Set(await store.keys());
  if (!(await listKeys(store, wanted))?.every((key) => stored.has(key)))
    throw new UserError(`Some keys of release ${wanted.id} are gone, so ${live.id} stays live.`);
  return { live, wanted };
}
