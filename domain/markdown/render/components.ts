import { escapeMarkup } from "../../text/escape.ts";
import { writeLabel } from "../labels.ts";
import { findCalloutKind } from "../read/callouts.ts";
import type { ElementToken } from "../read/tokens.ts";
import { checkLink } from "./addresses.ts";
import { writeCallout, writeDetails } from "./callouts.ts";
import { renderPicture } from "./media.ts";
import type { Writer } from "./writer.ts";

/** The components that most MDX blogs share. Of any other, only the text within it stays. */
export function renderComponent(writer: Writer, token: ElementToken, inner: string): string {
  const { rendering } = writer;
  const { name, attributes } = token;
  const { type = "", title = "", label = "", to, href = to } = attributes;
  if (/^(Image|Img|Picture|Figure)$/.test(name) && "src" in attributes)
    return renderPicture(writer, token) + inner;
  if (name === "Link" && href) {
    const address = checkLink(rendering, token, href);
    return address ? `<a href="${address}">${inner}</a>` : inner;
  }
  const body = token.isBlock && !token.holdsBlocks && inner ? `<p>${inner}</p>` : inner;
  const kind = /^(Admonition|Alert|Aside|Callout|Notice)$/.test(name)
    ? (findCalloutKind(type) ?? "note")
    : findCalloutKind(name);
  if (token.isBlock && inner) {
    if (kind) return writeCallout(kind, escapeMarkup(title), body);
    if (name === "Details") return writeDetails(escapeMarkup(title) || writeLabel("details"), body);
    // Tabs are shown one below the other, each under its name.
    if (name === "Tabs") return body;
    const tab = /^Tab(Item)?$/.test(name) && (label || title || attributes["value"]);
    if (tab) return `<p><strong>${escapeMarkup(tab)}</strong></p>${body}`;
  }
  return rendering.warn(token, "unsupported_component", `<${name}>`) + body;
}
