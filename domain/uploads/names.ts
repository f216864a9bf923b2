import { slugify } from "../text/slug.ts";
import type { Format } from "./inspect.ts";

const MAX_STEM_LENGTH = 60;

/** "My desk.PNG" gives my-desk.png, and on the second attempt my-desk-2.png. */
export function proposeName(given: string, format: Format, attempt: number): string {
  const words = slugify(given.replace(/^.*[/\\]/s, "").replace(/\.\w{2,5}$/, "")).normalize();
  const stem = Array.from(words).slice(0, MAX_STEM_LENGTH).join("").replace(/-$/, "") || "file";
  return `${stem}${attempt > 1 ? `-${attempt}` : ""}.${format}`;
}
