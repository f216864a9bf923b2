import { isNode, parseDocument } from "yaml";
import type { Problem } from "#domain/problems.ts";
import { maskPlaceholders } from "#domain/text/placeholders.ts";

const FRONT_MATTER = /^\s*---[ \t]*\n[\s\S]*?\n(?=---)/;

function findOffset(text: string, { path, line }: Problem): number {
  if (line)
    return text
      .split("\n")
      .slice(0, line - 1)
      .reduce((sum, { length }) => sum + length + 1, 0);
  const [head] = FRONT_MATTER.exec(text) ?? [];
  if (head && path[0] === "body") return head.length;
  const document = parseDocument(maskPlaceholders(head ?? text));
  // A missing field has no place of its own, so the nearest thing that holds it stands in.
  for (let depth = path.length; depth > 0; depth--) {
    const node = document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}

/** Where the line that has a problem starts and ends in a document's text. */
export function locateProblem(text: string, problem: Problem): [start: number, end: number] {
  const offset = findOffset(text, problem);
  const end = text.indexOf("\n", offset);
  return [text.slice(0, offset).lastIndexOf("\n") + 1, end < 0 ? text.length : end];
}
