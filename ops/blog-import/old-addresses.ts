import { posix } from "node:path";
import { joinPath, safeDecode, splitPath } from "#domain/routing/path.ts";
import type { Fields, Placed } from "./source/fields.ts";
import type { Note } from "./source/findings.ts";
import { fillPattern, findPattern, type Addressed } from "./source/permalinks.ts";
import type { OldSite } from "./source/site.ts";

/** As this site's redirects compare paths: decoded, and without a final slash or index.html. */
export function tidyPath(path: string): string {
  return joinPath(splitPath(posix.join("/", safeDecode(path).normalize())));
}

/** A post's address on the old site, and then its aliases. `given` is the operator's pattern. */
export function listOldAddresses(
  site: OldSite,
  post: Addressed & Pick<Fields, "aliases">,
  given: string | undefined,
  note: Note,
): Placed[] {
  const { pattern, isGuess } =
    given && !post.permalink ? { pattern: given, isGuess: false } : findPattern(site, post);
  if (isGuess)
    note(
      1,
      "guess",
      `the old address is taken to be ${site.base}${pattern}; --permalink sets another`,
    );
  const own = fillPattern(site, post, pattern).map((value) => ({ value, line: 1 }));
  // The first Docusaurus served each post with and without the ending.
  if (site.configFile === "siteConfig.js" && own[0])
    own.push({ value: `${own[0].value}.html`, line: 1 });
  const parent = post.generator === "Hugo" ? posix.dirname(tidyPath(own[0]?.value ?? "")) : "/";
  const aliases = post.aliases.map(({ value, line }) => {
    const written = value.replace(/^https?:\/\/[^/]+/, "");
    const path = written.startsWith("/") ? written : posix.join(parent, written);
    return { value: path.startsWith(`${site.base}/`) ? path.slice(site.base.length) : path, line };
  });
  const all = [...own, ...aliases].map(({ value, line }) => ({
    value: tidyPath(`${site.base}/${value}`),
    line,
  }));
  return all.filter(({ value }, at) => all.findIndex((one) => one.value === value) === at);
}
