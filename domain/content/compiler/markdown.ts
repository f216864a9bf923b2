import { Marked, Renderer, type MarkedExtension, type Tokens } from "marked";
import type { Mistake } from "../../problems.ts";
import { escapeMarkup, unescapeMarkup } from "../../text/escape.ts";
import { slugify } from "../../text/slug.ts";
import { mismatch } from "./documents.ts";

export interface RenderedMarkdown {
  html: string;
  headings: { id: string; text: string }[];
  /** What is wrong with its links and pictures. */
  mistakes: Mistake[];
}

export interface MarkdownOptions {
  /** Turns the address of a link or a picture, such as `./desk.png`, into the site's. Others come back as they are. */
  resolve?: (href: string) => string;
}

/** The console's editor reads with it too, and so shows what the site will. */
export const MARKDOWN_SYNTAX = {
  gfm: true,
  // These two match comments alone, which are dropped. Any other tag is therefore read as text.
  tokenizer: {
    html: (source) => comment(source, true),
    tag: (source) => comment(source, false),
  },
} satisfies MarkedExtension;

/** The parser leaves backslash escapes in a picture's alternative text. */
export const readAltText = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, "$1");

/** It lists the allowed schemes, since `javascript:` has endless spellings. */
export function isSafeLink(href: string): boolean {
  return /^(https?:\/\/|mailto:|tel:|\/(?![/\\])|#)/i.test(href) && !/\p{Cc}/u.test(href);
}

export function plainText(html: string): string {
  const text = html.replace(/<\/?(a|em|strong|code|del)\b[^>]*>/g, "").replace(/<[^>]*>/g, " ");
  return unescapeMarkup(text).replace(/\s+/g, " ").trim();
}

/**
 * Markdown to HTML, with raw HTML shown as text. An article's headings get ids, a section's sit
 * below the section's own, and a line has no blocks at all.
 */
export function renderMarkdown(
  source: string,
  place: "article" | "section" | "line" = "article",
  { resolve = (href) => href }: MarkdownOptions = {},
): RenderedMarkdown {
  const headings: RenderedMarkdown["headings"] = [];
  const mistakes: Mistake[] = [];
  const usedIds = new Map<string, number>();
  const marked = new Marked({
    ...MARKDOWN_SYNTAX,
    renderer: {
      html: () => "",
      heading({ tokens, depth }) {
        const html = this.parser.parseInline(tokens);
        // The page's title is its only first-level heading.
        const level = Math.min(Math.max(depth, 2) + (place === "article" ? 0 : 1), 6);
        if (place !== "article") return `<h${level}>${html}</h${level}>`;

        const text = plainText(html);
        const slug = `h-${slugify(text)}`;
        const count = (usedIds.get(slug) ?? 0) + 1;
        usedIds.set(slug, count);
        const id = count > 1 ? `${slug}-${count}` : slug;
        if (level === 2) headings.push({ id, text });
        return `<h${level} id="${id}">${html}</h${level}>`;
      },
      link({ href: written, tokens }) {
        const href = resolve(written);
        const label = this.parser.parseInline(tokens);
        if (isSafeLink(href)) return `<a href="${escapeMarkup(href)}">${label}</a>`;
        // An unknown scheme only loses its link. A relative link such as `plans.md` is a mistake.
        if (!/^[^/?#]*[:&]/.test(href))
          mistakes.push(mismatch("invalid_link", "a link that starts with / or https://", href));
        return label;
      },
      image({ href: written, text }) {
        const href = resolve(written);
        if (href.startsWith("/media/"))
          return `<img src="${escapeMarkup(href)}" alt="${escapeMarkup(readAltText(text))}">`;
        mistakes.push(mismatch("invalid_media_address", "a picture under /media/", href));
        return escapeMarkup(text);
      },
      checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
      // Both can scroll sideways on a phone, so the keyboard must be able to reach them.
      code: ({ text }) => `<pre tabindex="0"><code>${escapeMarkup(text)}</code></pre>`,
      table(token) {
        const table = Renderer.prototype.table.call(this, token);
        return `<div class="scroller" tabindex="0">${table.replaceAll("<th></th>", "<td></td>")}</div>`;
      },
    },
  });
  const render = place === "line" ? marked.parseInline : marked.parse;
  const html = render(source, { async: false });
  return { html: place === "line" ? html : html.trim(), headings, mistakes };
}

function comment(source: string, block: boolean): (Tokens.HTML & Tokens.Tag) | undefined {
  const [raw] = /^<!--[\s\S]*?-->/.exec(source) ?? [];
  return raw
    ? { type: "html", raw, text: "", block, pre: false, inLink: false, inRawBlock: false }
    : undefined;
}
