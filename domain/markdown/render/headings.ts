import type { Token, Tokens } from "marked";
import { slugify } from "../../text/slug.ts";
import { narrow, type AnyToken } from "../read/tokens.ts";
import { plainText } from "./plain-text.ts";
import { findReleasedId } from "./released.ts";
import type { Writer } from "./writer.ts";

interface Heading {
  depth: number;
  tokens: Token[];
  /** The writer's own. */
  id: string | undefined;
  /** For one in Markdown. */
  source?: string;
}

export function renderMarkdownHeading(writer: Writer, token: Tokens.Heading): string {
  const { depth, tokens, text: source } = token;
  const last = narrow(tokens).at(-1);
  if (last?.type !== "attributes")
    return renderHeading(writer, token, { depth, tokens, id: undefined, source });
  if (last.hasMore)
    writer.rendering.warn(last, "ignored_attribute", last.raw.replace(`#${last.id}`, ""));
  return renderHeading(writer, token, { depth, tokens: tokens.slice(0, -1), id: last.id, source });
}

export function renderHeading(writer: Writer, token: AnyToken, heading: Heading): string {
  const { rendering, ids, headings } = writer;
  const isArticle = rendering.place === "article";
  const html = writer.inline(heading.tokens).trimEnd();
  // The page's title is its only first-level heading.
  const level = Math.min(Math.max(heading.depth, 2) + (isArticle ? 0 : 1), 6);
  const own = heading.id && ids.claimWritten(token, heading.id);
  if (!isArticle) return `<h${level}${own ? ` id="${own}"` : ""}>${html}</h${level}>`;

  // The ids that follow from its words stay beside its own, since links to them may exist.
  const text = plainText(html);
  const { source = "" } = heading;
  const wanted = new Set([
    `h-${slugify(text)}`,
    ...(/[&<{[]/.test(source) ? [findReleasedId(source)] : []),
  ]);
  const made = [...wanted].filter((one) => one !== own).map((one) => ids.claim(one));
  const [id = "", ...others] = own ? [own, ...made] : made;
  if (level === 2) headings.push({ id, text });
  const anchors = others.map((other) => `<span id="${other}"></span>`).join("");
  return `<h${level} id="${id}">${anchors}${html}</h${level}>`;
}
