import * as z from "zod";
import { isIn, SOURCES } from "../content/compiler/documents.ts";
import type { Manifest } from "../content/compiler/manifest.ts";
import { parseYaml } from "../content/compiler/yaml.ts";
import { SOURCE_LANGUAGE } from "../text/localised.ts";
import { compareTranslation, pairTexts, type Marks, type Versions } from "../translations/marks.ts";
import type { Ledger } from "./ledger.ts";

/** From each translation to the file that it translates. */
function pairTranslations({ pages, sources }: Manifest): [translation: string, source: string][] {
  const listed = Object.entries(pages);
  const isSource = ([, page]: (typeof listed)[number]): boolean =>
    page.language === SOURCE_LANGUAGE;
  const byPath = new Map(listed.filter(isSource).map(([file, { path }]) => [path, file]));
  const findSource = (file: string): string | undefined =>
    isIn(SOURCES.texts, file)
      ? file.replace(/\/\w+\//, `/${SOURCE_LANGUAGE}/`)
      : byPath.get(pages[file]?.path ?? "");
  return Object.keys(sources).flatMap((file) => {
    const source = findSource(file);
    return source && source !== file ? [[file, source]] : [];
  });
}

type LedgerMarks = Pick<Ledger, "outdated" | "displaced">;

/** Marks the fields whose source has changed between two releases, and clears those translated anew. */
export async function markOutdated(
  ledger: LedgerMarks,
  before: Manifest,
  after: Manifest,
  readText: (key: string) => Promise<string | undefined>,
): Promise<LedgerMarks> {
  const known = new Map<string, unknown>();
  async function read(file: string, { sources }: Manifest): Promise<unknown> {
    const key = sources[file] ?? "";
    if (!known.has(key)) known.set(key, parseSource(file, await readText(key)));
    return known.get(key);
  }
  async function readBoth(file: string, source: string, manifest: Manifest): Promise<Versions> {
    const both = { source: await read(source, manifest), translation: await read(file, manifest) };
    return isIn(SOURCES.texts, file) ? pairTexts(both) : both;
  }

  const marked: Required<LedgerMarks> = { outdated: {}, displaced: {} };
  for (const [file, source] of pairTranslations(after)) {
    if (!before.sources[file] || !before.sources[source]) continue;
    let marks = readMarks(ledger, file);
    if ([file, source].some((one) => before.sources[one] !== after.sources[one])) {
      const earlier = await readBoth(file, source, before);
      marks = compareTranslation(earlier, marks, await readBoth(file, source, after));
    }
    for (const part of ["outdated", "displaced"] as const)
      if (Object.keys(marks[part]).length > 0) marked[part][file] = marks[part];
  }
  return marked;
}

export function readMarks({ outdated, displaced }: LedgerMarks, file: string): Marks {
  return { outdated: outdated[file] ?? {}, displaced: displaced?.[file] ?? {} };
}

function parseSource(file: string, text = "{}"): unknown {
  return file.endsWith(".json") ? JSON.parse(text) : parseYaml(z.unknown(), text).value;
}
