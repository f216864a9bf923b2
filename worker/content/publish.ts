import { configKey } from "#domain/config/documents.ts";
import {
  isIn,
  MEDIA_FOLDER,
  problem,
  VARIANTS_FOLDER,
  type ContentProblem,
} from "#domain/content/compiler/documents.ts";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { variantPath } from "#domain/content/compiler/pages.ts";
import { UPLOAD_PREFIX } from "#domain/content/media-file.ts";
import { RELEASE_KEY, releaseCopyKey, type Release } from "#domain/content/release.ts";
import type { Publication } from "#domain/operator/api.ts";
import { findKeys } from "#domain/releases/clean-up.ts";
import { followHead, succeed } from "#domain/releases/head.ts";
import { MARK_LIFETIME, type LaunchMark } from "#domain/releases/launch-mark.ts";
import { addLedger, noteEdits, type Ledger } from "#domain/releases/ledger.ts";
import { markOutdated } from "#domain/releases/outdated.ts";
import { findSetting } from "#domain/releases/settings.ts";
import { hashContent } from "#domain/content/compiler/entries.ts";
import { shortHash } from "#domain/text/short-hash.ts";
import { SECOND } from "#domain/time.ts";
import { currentDocument, publish } from "../config/publishing.ts";
import { Revisions } from "../config/revisions.ts";
import { InvalidInput } from "../http/invalid-input.ts";
import type { JobContext } from "../middleware/context.ts";
import { runIfFirst } from "../storage/run-if-first.ts";
import { compileChanges } from "./compile.ts";
import { openFile, type Edit } from "./files.ts";
import { Overtaken, readText, type Live } from "./live.ts";
import { ContentRevisions } from "./revisions.ts";
import { switchRelease } from "./switch-release.ts";

export interface ChangeSet {
  edits: Edit[];
  author: string;
  note: string;
  /** Further statements of the same transaction, given every edit with its new live revision. */
  alongside?: (published: [Edit, revision: number][]) => D1PreparedStatement[];
  /** Changes the ledger that follows from the edits. */
  amend?: (ledger: Ledger) => Ledger;
}

export function refuse(problems: ContentProblem[], outcome: string): void {
  if (problems.length > 0)
    throw new InvalidInput(`The content has problems, so ${outcome}.`, problems);
}

/** Makes content and settings live as one. D1 takes all of it in one transaction, and KV follows. */
export async function publishChanges(
  c: JobContext,
  live: Live,
  set: ChangeSet,
): Promise<Publication> {
  const { DB, SITE } = c.env;
  // A clean-up may be deleting a key that this publish would write again.
  if (live.head && live.head.cleaningUntil > c.var.now)
    await scheduler.wait(SECOND).then(() => Promise.reject(new Overtaken()));
  const { edits, content, closing } = await compileSet(c, live, set.edits);
  const texts = new Map(
    edits.filter(({ file }) => !findSetting(file)).map(({ file, text }) => [file, text]),
  );
  const read = async (key: string): Promise<string> =>
    (await content.entries.byKey.get(key)?.produce())?.toString() ?? readText(c, key);
  const noted = {
    edits: noteEdits(live.ledger.edits, live.manifest, texts),
    ...(await markOutdated(live.ledger, live.manifest, content.manifest, read)),
  };
  const ledger = addLedger(content.entries, set.amend?.(noted) ?? noted);

  const release = succeed(live.release, content.release, c.var.now);
  const { id, publishedAt } = release;
  // KV takes one write a second to a key, so those that are live already are left alone.
  const stored = new Set(findKeys(JSON.stringify([live.release, live.manifest, live.head])));
  const missing = [...content.entries.byKey].filter(([key]) => !stored.has(key));
  await Promise.all(missing.map(async ([key, entry]) => SITE.put(key, await entry.produce())));
  await SITE.put(releaseCopyKey(id), JSON.stringify(release));
  const mark = await markLaunch(c, live, release, edits);

  const published = edits.map((edit): [Edit, number] => [
    edit,
    findSetting(edit.file) ? edit.live.revision + 1 : edit.next,
  ]);
  const [sql, ...values] = followHead(live.head, {
    id,
    publishedAt,
    ledger,
    mark: mark ? JSON.stringify(mark) : null,
  });
  const statements = [
    DB.prepare(sql).bind(...values),
    ...(
      await Promise.all(published.map((one) => prepareRevision(c, set, publishedAt, ...one)))
    ).flat(),
    ...closing,
    ...(set.alongside?.(published) ?? []),
  ];
  if (!(await runIfFirst(DB, statements))) throw new Overtaken();

  const outcomes = [await switchRelease(c, release)];
  for (const name of edits.flatMap(({ file }) => findSetting(file) ?? []))
    outcomes.push(await publish(c, name, mark));
  return outcomes.includes("pending") ? "pending" : "published";
}

/** Adds the uploads that the edits use and removes the variants that no experiment does, and compiles it all. */
async function compileSet(
  c: JobContext,
  live: Live,
  given: Edit[],
): Promise<{ edits: Edit[]; content: CompiledContent; closing: D1PreparedStatement[] }> {
  const edits = given.filter(({ text, live: before }) => text !== before.text);
  const variants = Object.keys(live.manifest.sources).filter((file) => isIn(VARIANTS_FOLDER, file));
  if (variants.length > 0) {
    const edited = edits.find(({ file }) => file === configKey("experiments"));
    const experiments = edited?.text ?? (await currentDocument(c, "experiments")).text;
    for (const file of variants) {
      const isUnused =
        !experiments.includes(`"${variantPath(file)}"`) &&
        !edits.some((edit) => edit.file === file);
      if (isUnused) edits.push({ ...(await openFile(c, live, file)), text: null });
    }
  }
  const changes = new Map(edits.map(({ file, text }) => [file, text]));
  const {
    value: content,
    problems,
    uploads,
  } = await compileChanges(c, live, changes, { withSearch: true });
  refuse([...problems, ...(await findLostFiles(c, edits))], "nothing was published");
  if (!content) throw new Error("The compiler gave neither a release nor a problem");
  for (const { file, text } of uploads) edits.push({ ...(await openFile(c, live, file)), text });
  const revisions = new ContentRevisions(c.env.DB);
  return { edits, content, closing: uploads.map((draft) => revisions.prepareDelete(draft)) };
}

/** A checkout's media file that was removed here loses its bytes to the clean-up in time. */
async function findLostFiles({ env }: JobContext, edits: Edit[]): Promise<ContentProblem[]> {
  const lost: ContentProblem[] = [];
  for (const { file, text } of edits.filter((edit) => isIn(MEDIA_FOLDER, edit.file))) {
    const keys = findKeys(text ?? "").filter((key) => !key.startsWith(UPLOAD_PREFIX));
    const found = await Promise.all(keys.map((key) => env.SITE.get(key, "stream")));
    if (found.includes(null))
      lost.push({
        file,
        ...problem("missing_file", "this file is no longer stored: upload it again"),
      });
  }
  return lost;
}

async function prepareRevision(
  { env }: JobContext,
  { author, note }: ChangeSet,
  createdAt: number,
  { file, text, live }: Edit,
  revision: number,
): Promise<D1PreparedStatement[]> {
  const [name, shared] = [findSetting(file), { revision, author, note, createdAt }];
  if (name)
    return new Revisions(env.DB).prepareAdd(
      { ...shared, name, source: "operator", publishedAt: null },
      text ?? "",
    );
  const own = { file, text, baseRevision: live.revision, launch: "" };
  return [
    new ContentRevisions(env.DB).prepareAdd({
      ...shared,
      ...own,
      state: "published",
      source: "console",
    }),
  ];
}

/** Stores a copy of each changed setting, and names them with the release. Content alone needs no mark. */
async function markLaunch(
  c: JobContext,
  live: Live,
  release: Release,
  edits: Edit[],
): Promise<LaunchMark | undefined> {
  const settings = edits.filter(({ file }) => findSetting(file));
  if (settings.length === 0) return undefined;
  const replaced = shortHash((await c.env.SITE.get(RELEASE_KEY)) ?? "");
  const parts: LaunchMark["parts"] = {
    [RELEASE_KEY]: [releaseCopyKey(release.id), (live.head?.sequence ?? 0) + 1, replaced],
  };
  for (const { file, text, live: before } of settings) {
    const key = `launch:${hashContent(text ?? "")}`;
    await c.env.SITE.put(key, text ?? "", { expirationTtl: (2 * MARK_LIFETIME) / SECOND });
    parts[file] = [key, before.revision + 1, shortHash(before.text ?? "")];
  }
  return { at: c.var.now, parts };
}
