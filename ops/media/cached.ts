import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { hashContent, type Entry } from "#domain/content/compiler/entries.ts";
import { writeWhole } from "../files.ts";
import { inProject } from "../project.ts";

/** An entry that is drawn once for these inputs and then kept on disk. */
export function cachedEntry(inputs: string[], draw: () => Promise<Uint8Array>): Entry {
  const fingerprint = hashContent(...inputs);
  const path = inProject(".cache", "media", fingerprint);
  const produce = async (): Promise<Uint8Array> => {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeWhole(path, await draw());
    return readFileSync(path);
  };
  return { fingerprint, produce };
}
