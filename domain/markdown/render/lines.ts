import { listChildren, type AnyToken } from "../read/tokens.ts";

/**
 * The line of each token, from 1. The parser keeps no positions, and a nested token's text has
 * lost its indentation and its `>`. So each is searched for, line by line, from where the last ended.
 */
export function findLines(source: string, tokens: readonly AnyToken[]): Map<AnyToken, number> {
  const lines = new Map<AnyToken, number>();
  let [line, start] = [1, 0];
  for (const top of tokens) {
    const raw = top.raw.trim();
    const found = raw ? source.indexOf(raw, start) : start;
    if (found >= 0) line += countLines(source.slice(start, found));
    locate(top, raw, line, lines);
    if (found < 0) continue;
    line += countLines(raw);
    start = found + raw.length;
  }
  return lines;
}

export const countLines = (text: string): number => text.split("\n").length - 1;

function locate(top: AnyToken, block: string, first: number, lines: Map<AnyToken, number>): void {
  let [line, offset] = [first, 0];
  function advance(text: string, isPassed: boolean): void {
    const found = text ? block.indexOf(text, offset) : -1;
    if (found < 0) return;
    line += countLines(block.slice(offset, found));
    offset = found + (isPassed ? text.length : 0);
  }
  function pass(text: string): void {
    for (const one of text.split("\n")) advance(one.trim(), true);
  }
  function visit(token: AnyToken): void {
    advance(/\S(?:.{0,40}\S)?/.exec(token.raw)?.[0] ?? "", false);
    lines.set(token, line);
    const children = listChildren(token);
    if (children.length === 0) return pass(token.raw);
    if (token.type === "element") pass(token.open);
    children.forEach(visit);
  }
  visit(top);
}
