import { posix } from "node:path";
import { asData, asList, asText, DATA_FILE, dig, firstText, isData, readData } from "./data.ts";
import type { Finding } from "./findings.ts";
import { readFrontMatter } from "./front-matter.ts";
import { readScript, type OldSite } from "./site.ts";

const NAME_KEYS = ["name", "fullName", "displayName", "title"];
const DATA_FOLDERS = [
  "",
  "_data",
  "data",
  "data/assets",
  "content",
  "src",
  "src/data",
  "src/content",
];
const AUTHORS = /^_?(authors?|people|team)(\.(ya?ml|toml|json))?$/;

/** Gives a function from an entry of a post's `authors` to a name. A key is looked up in the site's files. */
export function readAuthors(
  { folder, config }: OldSite,
  homes: readonly string[],
  findings: Finding[],
): (entry: unknown) => string {
  const names = new Map<string, string>();
  const add = (key: string, author: unknown): void => {
    const name = firstText(author, ...NAME_KEYS);
    if (name && !names.has(key)) names.set(key, name);
  };
  const addAll = (authors: unknown): void => {
    if (Array.isArray(authors))
      for (const one of authors)
        add(firstText(one, "id", "slug", "username", "key", "shortName"), one);
    else for (const [key, one] of Object.entries(asData(authors))) add(key, one);
  };
  const readOne = (path: string): unknown => {
    try {
      return DATA_FILE.test(path)
        ? readData(folder, path, findings)
        : readFrontMatter(readScript(folder, path)).data;
    } catch {
      return undefined;
    }
  };
  for (const parent of new Set([...homes, ...DATA_FOLDERS]))
    for (const entry of folder.list(parent).filter(({ name }) => AUTHORS.test(name))) {
      const path = posix.join(parent, entry.name);
      if (!entry.isDirectory()) addAll(readOne(path));
      for (const file of folder.walk(path).filter((one) => /\.(mdx?|ya?ml|toml|json)$/.test(one)))
        if (AUTHORS.test(posix.basename(file))) addAll(readOne(file));
        else add(file.slice(path.length + 1).replace(/(\/_?index)?\.\w+$/, ""), readOne(file));
    }
  addAll(config["authors"] ?? dig(config, "params", "authors"));
  return (entry) => {
    const key = isData(entry) ? firstText(entry, "key", "id") : asText(entry);
    return firstText(entry, ...NAME_KEYS.slice(0, -1)) || ((key && names.get(key)) ?? key);
  };
}

/** The author that the site's configuration names. */
export function findSiteAuthor({ config }: OldSite): string {
  const entries = [
    config["author"],
    dig(config, "params", "author"),
    dig(config, "social", "name"),
  ];
  return (
    entries
      .flatMap(asList)
      .map((one) => asText(one) || firstText(one, "name"))
      .find(Boolean) ?? ""
  );
}
