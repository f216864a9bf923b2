import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../project.ts";

const ICON_FOLDER = join(packageFile("lucide-static/package.json"), "..", "icons");

export function findIcon(name: string): string | undefined {
  const file = join(ICON_FOLDER, `${name}.svg`);
  if (!/^[a-z\d-]+$/.test(name) || !existsSync(file)) return undefined;
  return readFileSync(file, "utf8")
    .replace(/^[\s\S]*?<svg[^>]*>|<\/svg>\s*$/g, "")
    .replace(/\s*\n\s*/g, "");
}
