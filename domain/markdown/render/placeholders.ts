import { PLACEHOLDER } from "../../text/placeholders.ts";
import { walk, type AnyToken } from "../read/tokens.ts";
import { removeTemplates } from "./addresses.ts";
import type { Rendering } from "./rendering.ts";

/** The placeholders outside code. A code sample may hold braces of its own. */
export function listPlaceholdersInProse(
  rendering: Rendering,
  tokens: readonly AnyToken[],
): { text: string; line: number }[] {
  const found: { text: string; line: number }[] = [];
  walk(tokens, (token) => {
    for (const [text] of removeTemplates(readShown(token)).matchAll(PLACEHOLDER))
      found.push({ text, line: rendering.findLine(token) });
  });
  return found;
}

function readShown(token: AnyToken): string {
  if (token.type === "escape") return token.raw;
  if (token.type === "link" || token.type === "image") return token.href;
  return token.type === "element"
    ? ["href", "src", "alt", "title"].map((key) => token.attributes[key]).join()
    : "";
}
