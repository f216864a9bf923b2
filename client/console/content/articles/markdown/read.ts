import type { JSONContent } from "@tiptap/core";
import type { Node, Schema } from "@tiptap/pm/model";
import { Lexer, Marked, type Links, type MarkedToken, type Token, type Tokens } from "marked";
import { decodeString } from "micromark-util-decode-string";
import { MARKDOWN_SYNTAX, readAltText } from "#domain/content/compiler/markdown.ts";
import { DIVIDER } from "./write-inline.ts";

/** A block at the top level of a text, with the white space before it. */
export interface Block {
  gap: string;
  source: string;
  node: Node;
}

type Marks = NonNullable<JSONContent["marks"]>;

const OPTIONS = new Marked(MARKDOWN_SYNTAX).defaults;
const MARK_NAMES = { strong: "bold", em: "italic", del: "strike" };

/** The library's `Token` also admits those of extensions, of which there are none here. */
const ownTokens = (tokens: Token[] = []): MarkedToken[] => tokens as MarkedToken[];

/**
 * Splits a text into blocks, whose gaps and sources add up to the text without its last white
 * space. `links` are the definitions that reference links may name, and gains the text's own.
 */
export function readBlocks(schema: Schema, text: string, links: Links = {}): Block[] {
  const lexer = new Lexer({ ...OPTIONS });
  Object.assign(lexer.tokens.links, links);
  const blocks: Block[] = [];
  let read = 0;
  function add(end: number, token?: MarkedToken): void {
    const [, gap = "", source = ""] = /^(\s*\n)?(.*)$/s.exec(text.slice(read, end).trimEnd()) ?? [];
    if (!source) return;
    blocks.push({ gap, source, node: createNode(schema, source, token) });
    read += gap.length + source.length;
  }

  for (const token of ownTokens(lexer.lex(text))) {
    // The parser drops or rewrites a few things. What lies between the tokens found stays as source.
    const raw = token.raw.trim();
    const start = raw ? text.indexOf(raw, read) : -1;
    if (start < 0) continue;
    add(start);
    add(start + raw.length, token);
  }
  add(text.length);
  Object.assign(links, lexer.tokens.links);
  return blocks;
}

function createNode(schema: Schema, source: string, token: MarkedToken | undefined): Node {
  const asSource = (): Node => schema.node("sourceBlock", null, schema.text(source));
  if (!token) return asSource();
  try {
    const node = schema.nodeFromJSON(readBlock(token));
    node.check();
    return node;
  } catch {
    return asSource();
  }
}

const readChildren = (tokens: Token[]): JSONContent[] =>
  ownTokens(tokens)
    .filter(({ type }) => type !== "space")
    .map(readBlock);

/** Throws for whatever has no rich form. */
function readBlock(token: MarkedToken): JSONContent {
  switch (token.type) {
    case "paragraph":
    case "text":
      return { type: "paragraph", content: readInline(token.tokens) };
    case "heading":
      return { type: "heading", attrs: { level: token.depth }, content: readInline(token.tokens) };
    case "blockquote":
      return { type: "blockquote", content: readChildren(token.tokens) };
    case "code":
      return { type: "codeBlock", attrs: { language: token.lang }, content: readText(token.text) };
    case "hr":
      return { type: "horizontalRule" };
    case "list":
      return {
        type: token.ordered ? "orderedList" : "bulletList",
        attrs: { start: token.start },
        content: token.items.map(({ tokens }) => ({
          type: "listItem",
          content: tokens.length > 0 ? readChildren(tokens) : [{ type: "paragraph" }],
        })),
      };
    case "table":
      return { type: "table", content: [token.header, ...token.rows].map(readRow) };
    default:
      throw new Error(`No node shows a ${token.type}.`);
  }
}

function readRow(cells: Tokens.TableCell[]): JSONContent {
  const content = cells.map(({ header, align, tokens }) => ({
    type: header ? "tableHeader" : "tableCell",
    attrs: { align },
    content: [{ type: "paragraph", content: readInline(tokens) }],
  }));
  return { type: "tableRow", content };
}

const readText = (text: string, marks: Marks = []): JSONContent[] =>
  text ? [{ type: "text", text, marks }] : [];

function readInline(tokens: Token[] | undefined, marks: Marks = []): JSONContent[] {
  return ownTokens(tokens).flatMap((token): JSONContent[] => {
    switch (token.type) {
      case "text":
        return readText(
          token.text.replace(/ *\n */g, " ").replace(/&#?\w+;/g, decodeString),
          marks,
        );
      case "escape":
        return readText(token.text, marks);
      case "codespan":
        return readText(token.text, [...marks, { type: "code" }]);
      case "strong":
      case "em":
      case "del":
        return readInline(token.tokens, [...marks, { type: MARK_NAMES[token.type] }]);
      case "link": {
        const { raw, text, href, title } = token;
        // An address by itself is text, which the site turns into a link.
        if (raw === text) return readText(text, marks);
        return readInline(token.tokens, [...marks, { type: "link", attrs: { href, title } }]);
      }
      case "image": {
        const attrs = { src: token.href, alt: readAltText(token.text), title: token.title };
        return [{ type: "image", attrs, marks }];
      }
      case "br":
        return [{ type: "hardBreak", marks }];
      case "html":
        return token.raw === DIVIDER
          ? []
          : [{ type: "comment", attrs: { source: token.raw }, marks }];
      default:
        throw new Error(`No node shows a ${token.type}.`);
    }
  });
}
