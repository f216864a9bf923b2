import type { Compiled, Documents, Findings } from "./documents.ts";
import type { Entries } from "./entries.ts";
import type { Base } from "./compilation.ts";
import { compileLibrary, pickLibrary, type WholeLibrary } from "./library.ts";
import type { DrawnFiles } from "./manifest.ts";
import type { CompiledContent } from "./release.ts";
import { updateRelease } from "./update.ts";

/** All that needs a disk or a native library. The caller supplies it, and it stores into `entries`. */
export interface MediaTools extends Pick<Base, "findIcon" | "findCard" | "readMedia" | "live"> {
  entries: Entries;
  /** The shapes of every icon by name, for the console. */
  icons: Record<string, string>;
  drawFiles: (library: WholeLibrary) => Promise<DrawnFiles>;
}

/** Every document in, and either a release or the problems out. It is an update of an empty release. */
export async function compileSite(
  documents: Documents,
  { entries, icons, drawFiles, ...tools }: MediaTools,
  now: number,
): Promise<Compiled<CompiledContent> & Findings> {
  const compiled = compileLibrary(documents, tools.findIcon);
  if (!compiled.value) return { problems: compiled.problems, warnings: compiled.warnings ?? [] };
  const library = pickLibrary(compiled.value);
  const manifest = {
    library: entries.addSource(JSON.stringify(library)),
    icons: entries.addSource(JSON.stringify(icons)),
    drawn: await drawFiles(compiled.value),
    libraryLinks: compiled.value.links,
    sources: {},
    pages: {},
    articles: {},
    media: {},
  };
  const base: Base = {
    ...tools,
    manifest,
    library,
    readSources: async () => new Map(),
    readSearchIndex: async () => ({}),
  };
  const updated = await updateRelease(base, documents, now, entries);
  const problems = [...compiled.problems, ...updated.problems];
  const warnings = [...(compiled.warnings ?? []), ...updated.warnings];
  return problems.length > 0 ? { problems, warnings } : { ...updated, warnings };
}
