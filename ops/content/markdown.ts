import { Marked, Renderer, type Tokens } from "marked";
import { escapeMarkup } from "#domain/text/escape.ts";
import { slugify } from "#domain/text/slug.ts";

export interface RenderedMarkdown {
  html: string;
  headings: { id: string; text: string }[];
}

/** A list of what is allowed, since `javascript:` has endless spellings. */
export function isSafeLink(href: string): boolean {
  return /^(https?:\/\/|mailto:|tel:|\/(?![/\\])|#)/i.test(href) && !/\p{Cc}/u.test(href);
}

export class MarkdownError extends Error {}

/** Markdown to HTML, with raw HTML shown as text. `topLevel` is the level that `##` comes out as. */
export function renderMarkdown(source: string, topLevel = 2): RenderedMarkdown {
  const headings: RenderedMarkdown["headings"] = [];
  return {
    html: markdownParser(topLevel, headings).parse(source, { async: false }).trim(),
    headings,
  };
}

export function renderLine(source: string): string {
  return markdownParser(2, []).parseInline(source.trim(), { async: false });
}

export function plainText(html: string): string {
  return html
    .replace(/<\/?(a|em|strong|code|del)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&(amp|lt|gt|quot|#39);/g, (entity) => UNESCAPED[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}

const UNESCAPED = Object.fromEntries(
  ["&", "<", ">", '"', "'"].map((sign) => [escapeMarkup(sign), sign]),
);

function markdownParser(topLevel: number, headings: RenderedMarkdown["headings"]): Marked {
  const usedIds = new Map<string, number>();
  return new Marked({
    gfm: true,
    // With these two off, a tag is never more than text. Comments are left out.
    tokenizer: {
      html: (source) => comment(source, true),
      tag: (source) => comment(source, false),
    },
    renderer: {
      html: () => "",
      heading({ tokens, depth }) {
        const html = this.parser.parseInline(tokens);
        // The page's title is its only first-level heading.
        const level = Math.min(Math.max(depth, 2) - 2 + topLevel, 6);
        if (topLevel !== 2) return `<h${level}>${html}</h${level}>`;

        const text = plainText(html);
        const slug = `h-${slugify(text)}`;
        const count = (usedIds.get(slug) ?? 0) + 1;
        usedIds.set(slug, count);
        const id = count > 1 ? `${slug}-${count}` : slug;
        if (level === 2) headings.push({ id, text });
        return `<h${level} id="${id}">${html}</h${level}>`;
      },
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        if (isSafeLink(href)) return `<a href="${escapeMarkup(href)}">${label}</a>`;
        // Something like `plans.md` is a slip, and dropping it would hide a broken link.
        if (!/^[^/?#]*[:&]/.test(href)) {
          throw new MarkdownError(
            `expected a link that starts with / or https://, found "${href}"`,
          );
        }
        return label;
      },
      image({ href, text }) {
        if (href.startsWith("/media/"))
          return `<img src="${escapeMarkup(href)}" alt="${escapeMarkup(text)}">`;
        throw new MarkdownError(`expected a picture under /media/, found "${href}"`);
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
}

function comment<Block extends boolean>(
  source: string,
  block: Block,
): (Tokens.HTML & Tokens.Tag) | undefined {
  const [raw] = /^<!--[\s\S]*?-->/.exec(source) ?? [];
  return raw
    ? { type: "html", raw, text: "", block, pre: false, inLink: false, inRawBlock: false }
    : undefined;
}
