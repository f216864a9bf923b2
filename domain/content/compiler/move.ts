import { parseDocument } from "yaml";
import { articlePath } from "../../blog/listing.ts";
import { slugFromFile } from "../../blog/slugs.ts";
import { isIn, SOURCES } from "./documents.ts";

/** The file that a page or an article has at another address. A translation keeps its language. */
export function moveFile(file: string, path: string): string {
  if (isIn(SOURCES.articles, file))
    return `${SOURCES.articles}/${path.replace(articlePath(""), "").replace(/^\//, "")}.md`;
  return `${SOURCES.pages}${path}${/(\.[\w-]+)?\.ya?ml$/.exec(file)?.[0]}`;
}

/** The lines of a field at the top level, with those of its value. */
const findField = (name: string): RegExp =>
  new RegExp(`^["']?${name}["']? *:.*\\n(?:\\n*[ -](?!--).*\\n)*`, "m");

/** Changes the fields at the top level, and no other line. Undefined removes one. */
function setFields(
  text: string,
  fields: Record<string, string | readonly string[] | undefined>,
): string {
  const [, start = "", head = text, body = ""] =
    /^(\s*---[ \t]*\n)([\s\S]*?\n)(---[\s\S]*)$/.exec(text) ?? [];
  if (/^\s*\{/.test(head.replace(/^#.*\n/gm, ""))) {
    const document = parseDocument(head);
    for (const [name, value] of Object.entries(fields))
      if (value === undefined) document.delete(name);
      else document.set(name, value);
    return start + document.toString() + body;
  }
  let edited = head.replace(/\n?$/, "\n");
  for (const [name, value] of Object.entries(fields)) {
    const line = value ? `${name}: ${JSON.stringify(value).replaceAll('","', '", "')}\n` : "";
    if (findField(name).test(edited)) edited = edited.replace(findField(name), () => line);
    else if (!findField("description").test(edited)) edited += line;
    else edited = edited.replace(findField("description"), (field) => field + line);
  }
  return start + edited + body;
}

/** A page's or an article's text after a move. Only the lines of `path` and `redirectFrom` change. */
export function moveText(text: string, oldAddresses: readonly string[]): string {
  return setFields(text, {
    path: undefined,
    redirectFrom: oldAddresses.length > 0 ? oldAddresses : undefined,
  });
}

/**
 * An article at another address. A file that is named by its address moves. Any other stays where
 * its pictures and the links to it expect it, and gets a `slug`.
 */
export function moveArticle(
  file: string,
  text: string,
  path: string,
): { file: string; text: string } {
  const isPlain = file === moveFile(file, slugFromFile(file));
  if (isPlain && setFields(text, { slug: undefined }) === setFields(text, {}))
    return { file: moveFile(file, path), text };
  const slug = path.slice(articlePath("").length);
  return { file, text: setFields(text, { slug: slug === slugFromFile(file) ? undefined : slug }) };
}
