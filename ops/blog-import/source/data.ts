import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { errorMessage } from "#domain/errors.ts";
import { noteIn, quote, type Finding } from "./findings.ts";
import type { SiteFolder } from "./folder.ts";

export type Data = Record<string, unknown>;

export const DATA_FILE = /\.(ya?ml|toml|json)$/;
/** Ruby reads the last of two equal keys, and merges `<<`. */
export const YAML_OPTIONS = { uniqueKeys: false, merge: true, logLevel: "error" } as const;

/** Text that was pasted from a web page may have a no-break space after a key. */
export const mendSpaces = (yaml: string): string =>
  yaml.replace(/^([ -]*\w[\w-]*:)\u00A0/gm, "$1 ");

export function isData(value: unknown): value is Data {
  return typeof value === "object" && !!value && !Array.isArray(value) && !(value instanceof Date);
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): unknown[] => [value ?? []].flat();

/** A single value as text. A list or a map gives "". */
export function asText(value: unknown): string {
  // A date from TOML writes itself as it was written, with or without time and offset.
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "" : value.toISOString();
  return ["string", "number", "boolean"].includes(typeof value) ? String(value).trim() : "";
}

/** Makes one name of `pubDate`, `pubdate` and `pub_date`. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[_\s-]/g, "");

/** The value at a path of keys, however they are spelt. */
export function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (parent, wanted) =>
      Object.entries(asData(parent)).find(([key]) => plainKey(key) === plainKey(wanted))?.[1],
    value,
  );
}

/** The first text under one of these keys. */
export function firstText(value: unknown, ...keys: string[]): string {
  return keys.map((key) => asText(dig(value, key))).find(Boolean) ?? "";
}

/** A YAML, TOML or JSON file. One that cannot be read is a finding, and counts as empty. */
export function readData(folder: SiteFolder, path: string, findings: Finding[]): unknown {
  try {
    const text = folder.readText(path);
    const data = path.endsWith(".toml")
      ? parseToml(text)
      : parseYaml(mendSpaces(text), YAML_OPTIONS);
    if (typeof data === "string") throw new Error("expected fields or a list");
    return data;
  } catch (error) {
    noteIn(path, findings)(1, "guess", `the file was ignored: ${quote(errorMessage(error))}`);
    return undefined;
  }
}
