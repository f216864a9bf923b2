import * as z from "zod";
import { isIn, SOURCES } from "../content/compiler/documents.ts";
import type { Manifest } from "../content/compiler/manifest.ts";
import { listStrings } from "../content/compiler/strings.ts";
import { parseYaml } from "../content/compiler/yaml.ts";
import { SOURCE_LANGUAGE } from "../content/release.ts";
import type { Ledger } from "./ledger.ts";

type Fields = Map<string, string>;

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

/** Marks the fields whose source has changed between two releases, and clears those translated anew. */
export async function markOutdated(
  outdated: Ledger["outdated"],
  before: Manifest,
  after: Manifest,
  readText: (key: string) => Promise<string | undefined>,
): Promise<Ledger["outdated"]> {
  const known = new Map<string, Fields>();
  const readFields = async (file: string, { sources }: Manifest): Promise<Fields> => {
    const key = sources[file] ?? "";
    if (!known.has(key)) known.set(key, listFields(file, await readText(key)));
    return known.get(key) ?? new Map();
  };
  const compare = async (file: string): Promise<[Fields, Fields] | undefined> =>
    before.sources[file] && before.sources[file] !== after.sources[file]
      ? [await readFields(file, before), await readFields(file, after)]
      : undefined;

  const marked: Ledger["outdated"] = {};
  for (const [file, source] of pairTranslations(after)) {
    if (!before.sources[file]) continue;
    const marks = new Map(Object.entries(outdated[file] ?? {}));
    const [was, is] = (await compare(source)) ?? [];
    for (const field of is && was ? new Set([...is.keys(), ...marks.keys()]) : []) {
      // A new interface text is missing and not outdated. A page's new field may be a new section.
      const translated =
        marks.get(field) ?? was?.get(field) ?? (isIn(SOURCES.texts, file) ? undefined : "");
      if (translated === undefined || (is?.get(field) ?? translated) === translated)
        marks.delete(field);
      else marks.set(field, translated);
    }
    const [ownWas, ownIs] = (marks.size > 0 && (await compare(file))) || [];
    for (const field of marks.keys())
      if (ownWas?.get(field) !== ownIs?.get(field)) marks.delete(field);
    if (marks.size > 0) marked[file] = Object.fromEntries(marks);
  }
  return marked;
}

function listFields(file: string, text = "{}"): Fields {
  const value = file.endsWith(".json") ? JSON.parse(text) : parseYaml(z.unknown(), text).value;
  return new Map(listStrings(value).map(([one, path]) => [path.join("."), one]));
}
