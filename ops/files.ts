import { readdirSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** The files at or under these places, sorted, as paths from `root` with forward slashes. */
export function listFiles(root: string, places: readonly string[]): string[] {
  const files = places.flatMap((place) => {
    const found = statSync(join(root, place), { throwIfNoEntry: false });
    if (!found?.isDirectory()) return found ? place : [];
    return readdirSync(join(root, place), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  });
  return files.toSorted();
}
