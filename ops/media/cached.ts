import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { randomId } from "#domain/random-id.ts";
import { hashContent, type Entry } from "#domain/content/compiler/entries.ts";
import { inProject } from "../project.ts";

/** An entry that is drawn once for these inputs and then kept on disk. */
export function cachedEntry(
  inputs: (string | Uint8Array)[],
  draw: () => Promise<Uint8Array>,
): Entry {
  const fingerprint = hashContent(...inputs);
  const path = inProject(".cache", "media", fingerprint);
  const produce = async (): Promise<Uint8Array> => {
    if (existsSync(path)) return readFile(path);
    const bytes = await draw();
    // Another build may be reading the same file.
    const unfinished = `${path}.${randomId()}`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(unfinished, bytes);
    await rename(unfinished, path);
    return bytes;
  };
  return { fingerprint, produce };
}
