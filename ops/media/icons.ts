import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packageFile } from "../project.ts";

const FOLDER = join(packageFile("lucide-static/package.json"), "..", "icons");

/** The shapes of each Lucide icon, by name. */
export const ICON_SHAPES: Record<string, string> = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [
    basename(file, ".svg"),
    readFileSync(join(FOLDER, file), "utf8")
      .replace(/^[\s\S]*?<svg[^>]*>|<\/svg>\s*$/g, "")
      .replace(/\s*\n\s*/g, ""),
  ]),
);

export function findIcon(name: string): string | undefined {
  return Object.hasOwn(ICON_SHAPES, name) ? ICON_SHAPES[name] : undefined;
}
