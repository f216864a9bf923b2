import { parseDocument } from "yaml";
import { articlePath } from "../../blog/listing.ts";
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

/** A page's or an article's text after a move. Only the lines of `path` and `redirectFrom` change. */
export function moveText(text: string, oldAddresses: readonly string[]): string {
  const [, start = "", head = text, body = ""] =
    /^(\s*---[ \t]*\n)([\s\S]*?\n)(---[\s\S]*)$/.exec(text) ?? [];
  if (/^\s*\{/.test(head.replace(/^#.*\n/gm, ""))) {
    const document = parseDocument(head);
    document.delete("path");
    document.set("redirectFrom", oldAddresses);
    return start + document.toString() + body;
  }
  const line =
    oldAddresses.length > 0
      ? `redirectFrom: ${JSON.stringify(oldAddresses).replaceAll('","', '", "')}\n`
      : "";
  const rest = `${head.replace(/\n?$/, "\n")}`.replace(findField("path"), "");
  const edited = findField("redirectFrom").test(rest)
    ? rest.replace(findField("redirectFrom"), () => line)
    : rest.replace(findField("description"), (field) => field + line);
  return start + edited + body;
}
