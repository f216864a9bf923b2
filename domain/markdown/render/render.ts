import { Marked, Parser, Renderer, type MarkedOptions, type Token, type Tokens } from "marked";
import type { Mistake } from "../../problems.ts";
import { decodeEntities } from "../../text/entities.ts";
import { escapeMarkup } from "../../text/escape.ts";
import { listPlaceholders } from "../../text/placeholders.ts";
import { shortHash } from "../../text/short-hash.ts";
import { readAltText } from "../read/lexer.ts";
import { narrow, type AnyToken, type ForeignToken } from "../read/tokens.ts";
import { checkLink, checkMedia } from "./addresses.ts";
import { renderCallout } from "./callouts.ts";
import { Footnotes } from "./footnotes.ts";
import { renderMarkdownHeading } from "./headings.ts";
import { renderElement, SCROLLER, writeCode } from "./html.ts";
import { Ids } from "./ids.ts";
import { LooseTags } from "./loose-tags.ts";
import { listPlaceholdersInProse } from "./placeholders.ts";
import type { Reference, Rendering } from "./rendering.ts";
import { sanitise } from "./sanitise.ts";
import type { Writer } from "./writer.ts";

export interface RenderedMarkdown extends Pick<Writer, "headings"> {
  html: string;
  /** What stops a publish, and what is only left out. Each has its line. */
  mistakes: Mistake[];
  warnings: Mistake[];
  references: Reference[];
  placeholders: { text: string; line: number }[];
}

const OWN_TYPES = [
  "element",
  "tag",
  "callout",
  "footnote",
  "footnoteMark",
  "definitions",
  "attributes",
  "foreign",
];

export function renderTokens(
  rendering: Rendering,
  tokens: AnyToken[],
  source: string,
): RenderedMarkdown {
  const writer: Writer = {
    rendering,
    ids: new Ids(rendering),
    headings: [],
    blocks: (inner) => Parser.parse(inner, options),
    inline: (inner) => Parser.parseInline(inner, options),
  };
  const footnotes = new Footnotes(
    writer,
    tokens,
    rendering.place === "article" ? "" : `${shortHash(source)}-`,
  );
  const looseTags = new LooseTags(writer, tokens);
  const options = createOptions(writer, (token) => {
    rendering.needsSanitising = true;
    if (token.type === "footnoteMark") return footnotes.renderMark(token);
    return token.type === "tag" ? looseTags.render(token) : renderOwn(writer, token);
  });

  const written =
    rendering.place === "line"
      ? writer.inline(tokens)
      : writer.blocks(tokens) + footnotes.renderList();
  const linked = writer.ids.mendLinks(written);
  const html = rendering.needsSanitising ? sanitise(linked) : linked;
  const { mistakes, warnings, references } = rendering;
  const placeholders = source.includes("{{") ? listPlaceholdersInProse(rendering, tokens) : [];
  return {
    html: rendering.place === "line" ? html : html.trim(),
    headings: writer.headings,
    mistakes,
    warnings,
    references,
    placeholders,
  };
}

function createOptions(writer: Writer, render: (token: AnyToken) => string): MarkedOptions {
  const { rendering } = writer;
  const renderer = (token: Token): string => narrow([token]).map(render).join("");
  return new Marked({
    extensions: OWN_TYPES.map((name) => ({ name, renderer })),
    renderer: {
      html: () => "",
      heading: (token) => renderMarkdownHeading(writer, token),
      link(token) {
        const href = checkLink(rendering, token, token.href);
        const label = writer.inline(token.tokens);
        return href === undefined ? label : `<a href="${href}">${label}</a>`;
      },
      image(token) {
        const src = checkMedia(rendering, token, token.href);
        const alt = escapeMarkup(decodeEntities(readAltText(token.text)));
        return src ? `<img src="${src}" alt="${alt}">` : alt;
      },
      checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
      code: ({ text }) => writeCode(text),
      table(token) {
        // A line such as {: .wide} right below a table is read as its last row.
        const notes = token.rows
          .filter(isMarkupRow)
          .map(([cell]) => writer.inline(cell?.tokens ?? []));
        const table = Renderer.prototype.table.call(this, {
          ...token,
          rows: token.rows.filter((row) => !isMarkupRow(row)),
        });
        return `${SCROLLER}${notes.join("")}${table.replaceAll("<th></th>", "<td></td>")}</div>`;
      },
    },
  }).defaults;
}

function isMarkupRow(cells: Tokens.TableCell[]): boolean {
  const [only, ...others] = narrow(cells.flatMap(({ tokens }) => tokens));
  const isMarkup = only?.type === "foreign" || (only?.type === "attributes" && !only.isAmbiguous);
  return isMarkup && others.length === 0 && cells[0]?.tokens.length === 1;
}

function renderOwn(writer: Writer, token: AnyToken): string {
  switch (token.type) {
    case "element":
      return renderElement(writer, token);
    case "callout":
      return renderCallout(writer, token);
    case "definitions": {
      const rows = token.rows.map(({ isTerm, tokens }) =>
        isTerm ? `<dt>${writer.inline(tokens)}</dt>` : `<dd>${writer.inline(tokens)}</dd>`,
      );
      return `<dl>${rows.join("")}</dl>`;
    }
    case "attributes":
      if (token.isAmbiguous) return escapeMarkup(token.raw);
      if (token.hasMore) writer.rendering.warn(token, "ignored_attribute");
      return writer.ids.anchor(token, token.id);
    case "foreign":
      return renderForeign(writer, token);
    default:
      // A footnote's text stands in the list at the end.
      return "";
  }
}

function renderForeign({ rendering }: Writer, token: ForeignToken): string {
  if (token.kind === "comment") return "";
  // A field's placeholders are checked before it is rendered, so one that is left was written literally.
  if (rendering.place !== "article" && listPlaceholders(token.raw).length > 0)
    return escapeMarkup(token.raw);
  if (token.kind === "script")
    return rendering.warn(token, "script_as_code") + writeCode(token.raw.trim());
  if (token.kind !== "formula") return rendering.warn(token, "unsupported_template");
  return (
    rendering.warn(token, "unsupported_formula") + writeCode(token.raw.trim().slice(2, -2).trim())
  );
}
