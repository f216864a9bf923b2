import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";

/** The files at or under these places, sorted, as paths from `root` with forward slashes. */
export function listFiles(root: string, places: readonly string[]): string[] {
  const files = places.flatMap((place) => {
    const found = fs.statSync(join(root, place), { throwIfNoEntry: false });
    if (!found?.isDirectory()) return found ? place : [];
    const entries = fs.readdirSync(join(root, place), { recursive: true, withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  });
  return files.toSorted();
}

/** Writes a file whole or not at all, so that no other process reads half of it. */
export function writeWhole(path: string, data: string | Uint8Array, mode = 0o666): void {
  // The content loader skips names that end in ~.
  const partial = `${path}.${process.pid}~`;
  try {
    fs.writeFileSync(partial, data, { mode, flag: "wx", flush: true });
    fs.renameSync(partial, path);
  } finally {
    if (fs.existsSync(partial)) fs.rmSync(partial);
  }
}

/** Keeps `value` in a private JSON file for the length of `work`. */
export async function withJsonFile<Result>(
  value: unknown,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  const file = join(fs.mkdtempSync(join(tmpdir(), "site-ops-")), "data.json");
  try {
    fs.writeFileSync(file, JSON.stringify(value), { mode: 0o600 });
    return await work(file);
  } finally {
    fs.rmSync(dirname(file), { recursive: true });
  }
}
