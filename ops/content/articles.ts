import * as z from "zod";
import { articlePath } from "#domain/blog/listing.ts";
import type { Article } from "#domain/blog/article.ts";
import type { ContentFields, Icon } from "#domain/content/fields.ts";
import { oldAddresses } from "#domain/content/page.ts";
import { words } from "#domain/content/sections.ts";
import { fillPlaceholders, type Placeholders } from "#domain/text/placeholders.ts";
import { slugify } from "#domain/text/slug.ts";
import { MarkdownError, plainText, renderMarkdown } from "./markdown.ts";
import type { Sources } from "./sources.ts";

export interface ArticleFile {
  file: string;
  article: Omit<Article, "related">;
  text: string;
  icon: Icon;
  redirectFrom: string[];
}

const FOLDER = "content/blog";
const WORDS_PER_MINUTE = 220;
const FRONT_MATTER = /^(\s*---[ \t]*\n[\s\S]*?\n)---[ \t]*(?:\n|$)([\s\S]*)$/;

/** The articles, the newest first. */
export function readArticles(
  sources: Sources,
  fields: ContentFields,
  values: Placeholders,
  categories: readonly string[],
): ArticleFile[] {
  const frontMatter = z.strictObject({
    title: words.max(100),
    description: words.max(200),
    date: fields.date,
    category: z.string().transform(slugify).pipe(z.enum(categories)),
    author: words,
    icon: fields.icon.prefault("lock-keyhole"),
    draft: z.union([z.boolean(), z.stringbool()], "expected true or false").default(false),
    redirectFrom: oldAddresses,
  });

  const read = (file: string): ArticleFile | undefined => {
    const [, slug] =
      /^\/(?!\d+\.|search\.|category\.)([a-z\d-]{1,100})\.md$/.exec(file.slice(FOLDER.length)) ??
      [];
    if (!slug) {
      sources.report(
        file,
        'expected a name such as my-article.md, other than a number, "search" or "category"',
      );
      return undefined;
    }
    const [, head, body = ""] = FRONT_MATTER.exec(sources.text(file) ?? "") ?? [];
    if (!head) {
      sources.report(file, "expected front matter between two lines of --- at the top");
      return undefined;
    }
    const meta = sources.yaml(file, frontMatter, values, head);
    if (!meta) return undefined;

    // Code samples may hold braces of their own, so only the prose is checked for unknown names.
    sources.fill(file, "body", body.replace(/```[\s\S]*?```|`[^`\n]*`/g, ""), values);
    const { html, headings } = renderMarkdown(fillPlaceholders(body, values));
    const text = plainText(html);
    if (!text) sources.report(file, "body: expected the article's text below the front matter");

    const { icon, redirectFrom, ...summary } = meta;
    const article = {
      ...summary,
      slug,
      html,
      headings,
      minutes: Math.ceil(text.split(" ").length / WORDS_PER_MINUTE),
      cover: `/media/covers/${slug}.svg`,
      image: `/media/social${articlePath(slug)}.png`,
    };
    // An old slug alone is enough.
    const oldPaths = redirectFrom.map((old) => (old.includes("/") ? old : articlePath(old)));
    return { file, article, text, icon, redirectFrom: oldPaths };
  };

  return sources
    .list(FOLDER)
    .flatMap((file) => {
      try {
        return read(file) ?? [];
      } catch (error) {
        if (!(error instanceof MarkdownError)) throw error;
        sources.report(file, `body: ${error.message}`);
        return [];
      }
    })
    .toSorted((first, second) => second.article.date - first.article.date);
}
