import { posix } from "node:path";
import type { Passage } from "./body/passage.ts";
import type { PostDate } from "./source/dates.ts";
import type { Fields } from "./source/fields.ts";
import { Skip, type Note } from "./source/findings.ts";
import { readName, type PostFile } from "./source/post-files.ts";
import type { Generator, OldSite } from "./source/site.ts";

export function toTitle(name: string): string {
  return posix
    .basename(name)
    .replace(/[-_]+/g, " ")
    .trim()
    .replace(/^./, (first) => first.toUpperCase());
}

/** An article needs a text, which a post that only points elsewhere lacks. */
export function fillEmpty(body: Passage, { link, description }: Fields, note: Note): void {
  const parts = [description, /^https?:\/\/\S+$/.test(link) ? `<${link}>` : ""].filter(Boolean);
  if (parts.length === 0) throw new Skip("it has no text");
  body.edit([{ start: 0, end: 0, text: `${parts.join("\n\n")}\n` }]);
  note(1, "guess", "the post has no text, so its front matter gave it some");
}

export function guessDate(
  { folder }: OldSite,
  path: string,
  { updated }: Fields,
  note: Note,
): PostDate {
  const day =
    updated?.day ?? (folder.find(path)?.modified ?? new Date()).toISOString().slice(0, 10);
  note(
    1,
    "guess",
    `the post has no date that can be read, and got that of its last change, ${day}`,
  );
  return { text: day, day, time: Date.parse(day) };
}

/** What the old site never showed must not go public here. */
export function isUnpublished(
  file: PostFile,
  generator: Generator | undefined,
  note: Note,
): boolean {
  if (/(^|\/)_?drafts$/.test(file.home) || /(^|\/)_?drafts\//.test(file.path)) return true;
  const isIgnored =
    generator === "Jekyll" && /(^|\/)_posts$/.test(file.home) && !readName(file).day;
  if (isIgnored)
    note(1, "guess", "Jekyll shows no post without a date in its name, so this became a draft");
  return isIgnored;
}
