import { parseDocument } from "#domain/config/documents.ts";
import type { Base } from "#domain/content/compiler/compilation.ts";
import {
  inFile,
  type Changes,
  type Compiled,
  type ContentProblem,
} from "#domain/content/compiler/documents.ts";
import { hashCard } from "#domain/content/compiler/social-card.ts";
import type { Library } from "#domain/content/compiler/library.ts";
import type { Listing } from "#domain/content/compiler/manifest.ts";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { updateRelease } from "#domain/content/compiler/update.ts";
import { listDocumentLinks } from "#domain/content/compiler/links.ts";
import { UPLOAD_PREFIX } from "#domain/content/media-file.ts";
import { findSetting } from "#domain/releases/settings.ts";
import { InvalidInput } from "../http/invalid-input.ts";
import type { JobContext } from "../middleware/context.ts";
import { readJson, readSources, readText, type Live } from "./live.ts";
import { checkChangedQuotes } from "./plan-quotes.ts";
import { ContentRevisions, type Revision } from "./revisions.ts";

export interface CompiledChanges extends Compiled<CompiledContent> {
  warnings: ContentProblem[];
  /** The uploads that the changes show or link, which go live with them. */
  uploads: Revision[];
}

/** Where a browser stores the sharing picture that it has drawn. */
export const cardKey = (svg: string): string => UPLOAD_PREFIX + hashCard(svg);

/** Compiles changed content on top of what is live, and checks changed settings. Only a publish needs the search. */
export async function compileChanges(
  c: JobContext,
  live: Live,
  changes: Changes,
  { withSearch = false, now = c.var.now } = {},
): Promise<CompiledChanges> {
  const base = await openBase(c, live, withSearch);
  const content = new Map([...changes].filter(([file]) => !findSetting(file)));
  const settings = [...changes].flatMap(([file, text]) => {
    const name = findSetting(file);
    return name
      ? inFile(file, parseDocument(name, text ?? "", base.library.placeholders).problems)
      : [];
  });

  let compiled = await updateRelease(base, content, now);
  let uploads: Revision[] = [];
  const own = compiled.warnings.filter(({ file }) => content.has(file));
  if (compiled.value && [...compiled.problems, ...own].some(({ code }) => code === "broken_link")) {
    const wanted = new Set(
      listDocumentLinks(compiled.value.manifest).map(({ target }) => `content${target}`),
    );
    const waiting = await new ContentRevisions(c.env.DB).listMediaDrafts();
    uploads = waiting.filter(
      ({ file }) => wanted.has(file) && !content.has(file) && !live.manifest.sources[file],
    );
    for (const { file, text } of uploads) content.set(file, text);
    if (uploads.length > 0) compiled = await updateRelease(base, content, now);
  }
  const quotes = await checkChangedQuotes(c, live.manifest, compiled.value?.manifest, changes);
  const problems = [...compiled.problems, ...settings, ...quotes.problems];
  return { ...compiled, problems, warnings: [...compiled.warnings, ...quotes.warnings], uploads };
}

async function openBase(
  c: JobContext,
  { manifest, release }: Live,
  withSearch: boolean,
): Promise<Base> {
  const [library, icons] = await Promise.all([
    readJson<Library>(c, manifest.library),
    readJson<Record<string, string>>(c, manifest.icons),
  ]);
  const listings = Object.values<Listing>({ ...manifest.pages, ...manifest.articles });
  const drawn = listings.flatMap((listing) => Object.values(listing.drawn));
  if (manifest.interface?.blogCard) drawn.push(manifest.interface.blogCard);
  return {
    manifest,
    live: release,
    library,
    findIcon: (name) => (Object.hasOwn(icons, name) ? icons[name] : undefined),
    readSources: (files) => readSources(c, manifest, files),
    readSearchIndex: withSearch
      ? async () => JSON.parse(await readText(c, release.searchIndex))
      : undefined,
    // The Worker cannot draw one. It takes the one that is live, or the one that a browser has stored.
    async findCard(svg) {
      const hash = hashCard(svg);
      const stored = c.env.DB.prepare("SELECT key FROM uploads WHERE key = ?").bind(cardKey(svg));
      return (
        drawn.find((key) => key.endsWith(hash)) ?? (await stored.first<string>("key")) ?? undefined
      );
    },
  };
}

export function refuse(problems: ContentProblem[], outcome: string): void {
  if (problems.length > 0)
    throw new InvalidInput(`The content has problems, so ${outcome}.`, problems);
}
