import { VARIANTS_FOLDER, isIn } from "#domain/content/compiler/documents.ts";
import type { Entry } from "#domain/content/compiler/entries.ts";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { releaseCopyKey, type Release } from "#domain/content/release.ts";
import { cleanUp, findKeys } from "#domain/releases/clean-up.ts";
import { moveHead, succeed, switchToHead } from "#domain/releases/head.ts";
import { addLedger, EMPTY_LEDGER } from "#domain/releases/ledger.ts";
import { markOutdated } from "#domain/releases/outdated.ts";
import { pluralise } from "#domain/text/pluralise.ts";
import type { SiteStore } from "../storage/store.ts";
import { compileDocuments, type Checkout } from "./compile.ts";
import { mergeEdits, type Settlement } from "./console-edits.ts";
import { onLive, readLedger, readManifest, type Live } from "./live.ts";

const BATCH_SIZE = 100;

export interface Publication {
  id: string;
  written: number;
  switched: boolean;
  /** The files that keep edits from the console. */
  edited: string[];
}

export interface PublishOptions extends Settlement {
  onProgress?: (done: number, total: number) => void;
  /** Runs once, when the keys are stored and no visitor sees them yet. */
  beforeSwitch?: (release: CompiledContent["release"]) => Promise<void>;
}

interface Plan extends Pick<CompiledContent, "release">, Pick<Publication, "edited"> {
  ledger: string | null;
  missing: [key: string, entry: Entry][];
}

/** Merges the checkout with the console's edits, compiles that, and finds the keys that KV lacks. */
export async function planPublication(
  store: SiteStore,
  live: Live,
  { documents, entries }: Checkout,
  settlement: Settlement,
): Promise<Plan> {
  const before = settlement.keepGit === true ? EMPTY_LEDGER : await readLedger(store, live);
  const { texts, edits } = await mergeEdits(store, documents, before, settlement);
  const merged = new Map(documents);
  for (const [file, text] of texts) {
    // The checkout's own text is the base of the next merge.
    entries.addSource(documents.get(file) ?? "");
    if (text === null) merged.delete(file);
    else merged.set(file, text);
  }
  const { release, manifest } = await compileDocuments({ documents: merged, entries });

  const readText = async (key: string): Promise<string | undefined> =>
    (await entries.byKey.get(key)?.produce())?.toString() ?? store.get(key);
  const earlier =
    live.release?.manifest === release.manifest ? manifest : await readManifest(store, live);
  const marks = earlier ? await markOutdated(before, earlier, manifest, readText) : EMPTY_LEDGER;
  const ledger = addLedger(entries, { ...marks, edits });
  const needed = new Set(findKeys(JSON.stringify([release, manifest, edits, ledger])));
  const stored = new Set(await store.keys());
  const missing = [...entries.byKey].filter(([key]) => needed.has(key) && !stored.has(key));
  const edited = Object.keys(edits).filter((file) => !isIn(VARIANTS_FOLDER, file));
  return { release, ledger, missing, edited };
}

/** Writes the keys that are missing, then switches the release on. A failure leaves the old one live. */
export async function publishContent(
  store: SiteStore,
  checkout: Checkout,
  options: PublishOptions = {},
): Promise<Publication> {
  let [written, { beforeSwitch }] = [0, options];
  return onLive(store, async (live) => {
    const { release, ledger, missing, edited } = await planPublication(
      store,
      live,
      checkout,
      options,
    );
    for (let done = 0; done < missing.length; done += BATCH_SIZE) {
      const batch = missing.slice(done, done + BATCH_SIZE);
      await store.put(
        await Promise.all(
          batch.map(async ([key, entry]) => ({ key, value: await entry.produce() })),
        ),
      );
      options.onProgress?.(done + batch.length, missing.length);
    }
    written += missing.length;
    await beforeSwitch?.(release);
    beforeSwitch = undefined;

    const isSame = live.isServed && live.release?.id === release.id;
    const publication = { id: release.id, written, switched: !isSame, edited };
    if (isSame && live.head?.ledger === ledger) return publication;
    if (!(await switchRelease(store, live, release, ledger))) return undefined;
    await cleanUp(store, Date.now);
    return publication;
  });
}

/** Gives false when someone else has published or cleaned up since `live` was read. */
export async function switchRelease(
  store: SiteStore,
  live: Live,
  next: CompiledContent["release"],
  ledger: string | null,
): Promise<boolean> {
  const release: Release = succeed(live.release, next, Date.now());
  const { id, publishedAt } = release;
  await store.put([{ key: releaseCopyKey(id), value: JSON.stringify(release) }]);
  if (!(await moveHead(store, live.head, { id, publishedAt, ledger }))) return false;
  await switchToHead(store, release);
  return true;
}

export function describePublication(
  { id, written, switched, edited }: Publication,
  { target }: SiteStore,
): string {
  const outcome =
    !switched && written === 0
      ? `Release ${id} is already live in ${target}. Nothing was written.`
      : `Published release ${id} to ${target}: ${pluralise(written, "new key")}.`;
  if (edited.length === 0) return outcome;
  const note = `It keeps the console's edits of ${pluralise(edited.length, "file")}, which "content pull" brings into the checkout:`;
  return [outcome, note, ...edited.map((file) => `  ${file}`)].join("\n");
}
