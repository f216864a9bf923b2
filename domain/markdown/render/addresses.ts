import { escapeMarkup } from "../../text/escape.ts";
import type { AnyToken } from "../read/tokens.ts";
import { isSafeLink } from "../safe-link.ts";
import type { Rendering } from "./rendering.ts";

/** How Jekyll and Hugo write an address of their own site. The first group is that address. */
const TEMPLATES = [
  /\{\{\s*site\.(?:base)?url\s*\}\}()/g,
  /\{\{\s*["']([^"']*)["']\s*\|\s*(?:relative_url|absolute_url|prepend:[^{}]*)\s*\}\}/g,
  /\{\{[<%]\s*(?:rel)?ref\s+"?([^"]*?)"?\s*[>%]\}\}/g,
  /\{%\s*link\s+(\S+)\s*%\}/g,
];

export const removeTemplates = (written: string): string =>
  TEMPLATES.reduce((href, template) => href.replace(template, "$1"), written);

function refuse(
  rendering: Rendering,
  token: AnyToken,
  code: string,
  wanted: string,
  found: string,
): void {
  const list = rendering.isOptional(token) ? rendering.warnings : rendering.mistakes;
  const message = `expected ${wanted}, found "${found.slice(0, 200)}"`;
  list.push({ code, message, found, line: rendering.findLine(token) });
}

function accept(rendering: Rendering, token: AnyToken, href: string): string {
  if (/^[/#]/.test(href))
    rendering.references.push({
      href,
      line: rendering.findLine(token),
      isOptional: rendering.isOptional(token),
    });
  return escapeMarkup(href);
}

/** A link's address as an attribute's value, or undefined where only its label can stay. */
export function checkLink(
  rendering: Rendering,
  token: AnyToken,
  written: string,
): string | undefined {
  const href = rendering.resolve(removeTemplates(written));
  if (isSafeLink(href)) return accept(rendering, token, href);
  // An unknown scheme only loses its link. A relative link such as `plans.md` is a mistake.
  if (/^[^/?#]*[:&]/.test(href)) rendering.warn(token, "unsafe_link", href);
  else refuse(rendering, token, "invalid_link", "a link that starts with / or https://", href);
  return undefined;
}

/** The same for a picture, a film or a recording, which must be the site's own. */
export function checkMedia(
  rendering: Rendering,
  token: AnyToken,
  written: string,
  noun = "picture",
): string | undefined {
  const href = rendering.resolve(removeTemplates(written));
  if (href.startsWith("/media/")) return accept(rendering, token, href);
  refuse(rendering, token, "invalid_media_address", `a ${noun} under /media/`, href);
  return undefined;
}
