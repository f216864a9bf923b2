import type { JSONContent } from "@tiptap/core";
import type { Node, Schema } from "@tiptap/pm/model";
import type { Links, Token, Tokens } from "marked";
import { watchAddress } from "#domain/embeds/address.ts";
import { findCalloutKind } from "#domain/markdown/read/callouts.ts";
import { readAltText, readMarkdown } from "#domain/markdown/read/lexer.ts";
import { TooDeep } from "#domain/markdown/read/limits.ts";
import { narrow, type AnyToken, type ElementToken } from "#domain/markdown/read/tokens.ts";
import { findVideo } from "#domain/markdown/read/video.ts";
import { decodeEntities } from "#domain/text/entities.ts";
import { TAG_MARKS } from "./constructs.ts";
import { DIVIDER } from "./write-inline.ts";

/** A block at the top level of a text, with the white space before it. */
export interface Block {
  gap: string;
  source: string;
  node: Node;
}

type Marks = NonNullable<JSONContent["marks"]>;

const MARK_NAMES = { strong: "bold", em: "italic", del: "strike" };

/**
 * Splits a text into blocks, whose gaps and sources add up to the text without its last white
 * space. `links` are the definitions that reference links may name, and gains the text's own.
 */
export function readBlocks(schema: Schema, text: string, links: Links = {}): Block[] {
  const blocks: Block[] = [];
  let read = 0;
  function add(end: number, token?: AnyToken): void {
    const [, gap = "", source = ""] = /^(\s*\n)?(.*)$/s.exec(text.slice(read, end).trimEnd()) ?? [];
    if (!source) return;
    blocks.push({ gap, source, node: createNode(schema, source, token) });
    read += gap.length + source.length;
  }

  for (const token of readTokens(text, links)) {
    // The parser drops or rewrites a few things. What lies between the tokens found stays as source.
    const raw = token.raw.trim();
    const start = raw ? text.indexOf(raw, read) : -1;
    if (start < 0) continue;
    add(start);
    add(start + raw.length, token);
  }
  add(text.length);
  return blocks;
}

/** A text that is nested too deeply stays as source. */
function readTokens(text: string, links: Links): AnyToken[] {
  try {
    return readMarkdown(text, links);
  } catch (error) {
    if (error instanceof TooDeep) return [];
    throw error;
  }
}

function createNode(schema: Schema, source: string, token: AnyToken | undefined): Node {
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
  narrow(tokens)
    .filter(({ type }) => type !== "space")
    .map(readBlock);

/** Throws for whatever has no rich form. */
function readBlock(token: AnyToken): JSONContent {
  switch (token.type) {
    case "paragraph":
    case "text":
      return { type: "paragraph", content: readInline(token.tokens) };
    case "heading":
      return readHeading(token);
    case "callout": {
      const { form, name, title, isFolded, isUnclosed } = token;
      if (form === "indented" || isUnclosed || !(isFolded || findCalloutKind(name))) break;
      const fold = form === "quote" && isFolded ? "-" : "";
      return {
        type: "callout",
        attrs: { form, name, title, fold },
        content: readBody(token.tokens),
      };
    }
    case "footnote":
      return { type: "footnote", attrs: { label: token.label }, content: readBody(token.tokens) };
    case "element":
      return readElement(token);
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
  }
  throw new Error(`No node shows this ${token.type}.`);
}

function readBody(tokens: Token[]): JSONContent[] {
  const blocks = readChildren(tokens);
  return blocks.length > 0 ? blocks : [{ type: "paragraph" }];
}

function readHeading({ depth: level, tokens }: Tokens.Heading): JSONContent {
  const last = narrow(tokens).at(-1);
  if (last?.type !== "attributes")
    return { type: "heading", attrs: { level }, content: readInline(tokens) };
  const content = readInline(tokens.slice(0, -1));
  const end = content.pop();
  if (end && end.text?.trim() !== "")
    content.push(end.text ? { ...end, text: end.text.trimEnd() } : end);
  return { type: "heading", attrs: { level, anchor: last.raw }, content };
}

/** A video, or details with a plain summary. */
function readElement(token: ElementToken): JSONContent {
  const video = findVideo(token);
  if (video) {
    const title = token.attributes["title"] ?? "";
    return {
      type: "video",
      attrs: { source: token.raw.trim(), address: watchAddress(video), title },
    };
  }
  const [summary, ...rest] = narrow(token.tokens);
  if (
    token.open !== "<details>" ||
    summary?.type !== "element" ||
    summary.open !== "<summary>" ||
    /[<\n]/.test(summary.inner)
  )
    throw new Error(`No node shows this ${token.name}.`);
  const attrs = { form: "details", name: "details", title: summary.inner };
  return { type: "callout", attrs, content: readBody(rest) };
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

const keep = (source: string, marks: Marks): JSONContent[] => [
  { type: "comment", attrs: { source }, marks },
];

function readInline(tokens: Token[] | undefined, marks: Marks = []): JSONContent[] {
  return narrow(tokens).flatMap((token): JSONContent[] => {
    switch (token.type) {
      case "text":
        return readText(decodeEntities(token.text.replace(/ *\n */g, " ")), marks);
      case "escape":
        return token.raw.startsWith("{") && token.raw !== token.text
          ? keep(token.raw, marks)
          : readText(token.text, marks);
      case "codespan":
        return token.raw.startsWith("`")
          ? readText(token.text, [...marks, { type: "code" }])
          : keep(token.raw, marks);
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
        const attrs = {
          src: token.href,
          alt: decodeEntities(readAltText(token.text)),
          title: token.title,
        };
        return [{ type: "image", attrs, marks }];
      }
      case "br":
        return [{ type: "hardBreak", marks }];
      case "html":
        return token.raw === DIVIDER ? [] : keep(token.raw, marks);
      case "footnoteMark":
        return [{ type: "footnoteMark", attrs: { label: token.label }, marks }];
      case "element": {
        const { name, raw, open, close, tokens: inner } = token;
        if (inner.length === 0) return keep(raw, marks);
        if (
          TAG_MARKS.includes(name) &&
          open === `<${name}>` &&
          !inner.some(({ type }) => type === "element")
        )
          return readInline(inner, [...marks, { type: name }]);
        return [...keep(open, marks), ...readInline(inner, marks), ...keep(close, marks)];
      }
      case "tag":
      case "attributes":
      case "foreign":
        return keep(token.raw, marks);
      default:
        throw new Error(`No node shows a ${token.type}.`);
    }
  });
}
