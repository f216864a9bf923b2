import { isCollection, type YAMLSeq } from "yaml";
import { findEnd, findLineEnd, findLineStart, findStart, indentTo, splice } from "./source.ts";
import { writeBlock, writeFlow } from "./write.ts";

/** An entry of the list as it will be: the index of one that is there, or a new value. */
export type Entry = number | { value: unknown };

type Range = [from: number, to: number];

/** Gives the text with the list's entries moved, copied, dropped and added. Both have at least one. */
export function arrangeList(text: string, list: YAMLSeq, entries: readonly Entry[]): string {
  if (!list.flow) return arrangeBlock(text, list, entries);
  const ranges = list.items.map((item): Range => [findStart(item), findEnd(text, item)]);
  const parts = entries.map((entry) =>
    typeof entry === "number" ? text.slice(...(ranges[entry] ?? [])) : writeFlow(entry.value),
  );
  return fillRanges(text, ranges, parts, ", ");
}

function arrangeBlock(text: string, list: YAMLSeq, entries: readonly Entry[]): string {
  const tokens = list.srcToken?.type === "block-seq" ? list.srcToken.items : [];
  const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === "seq-item-ind"));
  const indent = indentTo(text, dashes[0]?.offset ?? 0);

  // An entry takes along the comments above it, and those below it that are indented further.
  const above = /(?<=\n) *#[\s\S]*/;
  const below = new RegExp(`^(\\n+${indent} +#.*)*`);
  const ranges: Range[] = [];
  for (const [at, { offset }] of dashes.entries()) {
    const earliest = ranges.at(-1)?.[1] ?? findLineAbove(text, offset);
    const comments = above.exec(text.slice(earliest, offset))?.[0].trimStart() ?? "";
    const end = findLineEnd(text, Math.max(findEnd(text, list.items[at]), offset));
    ranges.push([offset - comments.length, end + (below.exec(text.slice(end))?.[0].length ?? 0)]);
  }

  const last = list.items.at(-1);
  const isFlow = isCollection(last) && last.flow;
  const parts = entries.map((entry) => {
    if (typeof entry === "number") return text.slice(...(ranges[entry] ?? []));
    return isFlow ? `- ${writeFlow(entry.value)}` : writeBlock([entry.value], indent);
  });
  return fillRanges(text, ranges, parts, `\n${indent}`);
}

/** The end of the nearest line above `at` that is neither blank nor a comment. */
function findLineAbove(text: string, at: number): number {
  const lines = text.slice(0, findLineStart(text, at)).split("\n");
  return lines.slice(0, lines.findLastIndex((line) => !/^\s*(#|$)/.test(line)) + 1).join("\n")
    .length;
}

/** Puts `parts` in place of the ranges. What stood between those, such as a blank line, stays. */
function fillRanges(text: string, ranges: Range[], parts: string[], separator: string): string {
  const gaps = ranges.slice(1).map(([from], at) => text.slice(ranges[at]?.[1], from));
  const further = gaps.findLast((gap) => !gap.includes("#")) ?? separator;
  const joined = parts.map((part, at) => (at === 0 ? part : (gaps[at - 1] ?? further) + part));
  return splice(text, ranges[0]?.[0] ?? 0, ranges.at(-1)?.[1] ?? 0, joined.join(""));
}
