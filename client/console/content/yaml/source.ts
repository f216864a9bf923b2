import { isCollection, isNode, isPair, parseDocument, type Document } from "yaml";
import { BoundedCache } from "#domain/bounded-cache.ts";
import { maskPlaceholders, unmaskPlaceholders } from "#domain/text/placeholders.ts";

export interface Source {
  text: string;
  /** Its ranges point into `text`. Its strings have their placeholders masked. */
  document: Document;
  /** Undefined when the text is not YAML. */
  value: unknown;
}

// A keystroke would otherwise parse the text before it and the text after it twice each.
const recent = new BoundedCache<Source>(8);

export const parseSource = (text: string): Source => recent.remember(text, () => parseAfresh(text));

function parseAfresh(text: string): Source {
  const document = parseDocument(maskPlaceholders(text), {
    keepSourceTokens: true,
    logLevel: "error",
  });
  if (document.errors.length > 0) return { text, document, value: undefined };
  try {
    return {
      text,
      document,
      value: JSON.parse(unmaskPlaceholders(JSON.stringify(document.toJS()))),
    };
  } catch {
    // An alias without an anchor, or one that holds itself.
    return { text, document, value: undefined };
  }
}

export function findStart(node: unknown): number {
  if (isPair(node)) return findStart(node.key);
  return (isNode(node) && node.range?.[0]) || 0;
}

/** Just after a node's last character. Its own range may take in line breaks and comments. */
export function findEnd(text: string, node: unknown): number {
  if (isPair(node)) return findEnd(text, node.value ?? node.key);
  if (isCollection(node) && !node.flow) return findEnd(text, node.items.at(-1));
  return text.slice(0, (isNode(node) && node.range?.[1]) || 0).replace(/[ \t\n]+$/, "").length;
}

export const findLineStart = (text: string, at: number): number =>
  text.slice(0, at).lastIndexOf("\n") + 1;

export const findLineEnd = (text: string, at: number): number => `${text}\n`.indexOf("\n", at);

/** As many spaces as there are characters before `at` on its line. */
export const indentTo = (text: string, at: number): string =>
  " ".repeat(at - findLineStart(text, at));

export const splice = (text: string, from: number, to: number, part: string): string =>
  text.slice(0, from) + part + text.slice(to);
