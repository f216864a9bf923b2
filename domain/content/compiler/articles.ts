import * as z from "zod";
import type { Article } from "../../blog/article.ts";
import { articlePath } from "../../blog/listing.ts";
import type { ParsedDocument } from "../../text/json.ts";
import { fillPlaceholders, type Placeholders } from "../../text/placeholders.ts";
import { slugify } from "../../text/slug.ts";
import { words, type ContentFields, type Icon } from "../fields.ts";
import { oldAddresses, sharingPicture, socialImagePath } from "../page.ts";
import { hint, label } from "../section-fields.ts";
import { problem, SOURCES, type Source } from "./documents.ts";
import { plainText, renderMarkdown } from "./markdown.ts";
import { checkPlaceholders } from "./strings.ts";
import { parseYaml } from "./yaml.ts";

export interface ArticleFile {
  file: string;
  article: Omit<Article, "related">;
  text: string;
  icon: Icon;
  redirectFrom: string[];
}

const WORDS_PER_MINUTE = 220;
const FILE_NAME = /^\/(?!\d+\.|search\.|category\.)([a-z\d-]{1,100})\.md$/;
const FRONT_MATTER = /^(\s*---[ \t]*\n[\s\S]*?\n)---[ \t]*(?:\n|$)([\s\S]*)$/;

/** Without `categories`, any category passes. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function frontMatterSchema({ date, icon }: ContentFields, categories?: readonly string[]) {
  const slug = z.string().transform(slugify);
  const isHidden = z.union([z.boolean(), z.stringbool()], "expected true or false").default(false);
  return z.strictObject({
    title: label("Title", words.max(100)),
    description: label(
      "Description",
      words.max(200),
      "It stands under the title, in lists and in search results.",
    ),
    date: label("Date", date),
    category: label(
      "Category",
      hint(categories ? slug.pipe(z.enum(categories)) : slug, { control: "category" }),
    ),
    author: label("Author", words),
    icon: label("Cover icon", icon.prefault("lock-keyhole"), "The cover is drawn around it."),
    image: sharingPicture,
    draft: label(
      "Hide from readers",
      hint(isHidden, { control: "switch" }),
      "Even once it is published, only a preview link shows it.",
    ),
    redirectFrom: label(
      "Old addresses",
      hint(oldAddresses, { noun: "old address" }),
      "Each redirects to this article.",
    ),
  });
}

export function compileArticle(
  { file, text: source }: Source,
  schema: ReturnType<typeof frontMatterSchema>,
  placeholders: Placeholders,
): ParsedDocument<ArticleFile> {
  const [, slug] = FILE_NAME.exec(file.slice(SOURCES.articles.length)) ?? [];
  if (!slug) {
    const message =
      'expected a name such as my-article.md, other than a number, "search" or "category"';
    return { problems: [problem("invalid_name", message)] };
  }
  const [, head, written = ""] = FRONT_MATTER.exec(source) ?? [];
  if (!head) {
    const message = "expected front matter between two lines of --- at the top";
    return { problems: [problem("missing_front_matter", message)] };
  }
  const { value, problems } = parseYaml(schema, head, placeholders);

  const body = fillPlaceholders(written, placeholders);
  const { html, headings, mistakes } = renderMarkdown(body);
  const text = plainText(html);
  if (!text)
    mistakes.push({
      code: "empty_article",
      message: "expected the article's text below the front matter",
    });
  problems.push(
    // Code samples may hold braces of their own, so only the prose is checked for unknown names.
    ...checkPlaceholders(written.replace(/```[\s\S]*?```|`[^`\n]*`/g, ""), placeholders, ["body"]),
    ...mistakes.map((mistake) => ({ path: ["body"], ...mistake })),
  );
  if (!value) return { problems };

  const { icon, redirectFrom: old, ...summary } = value;
  const article = {
    ...summary,
    slug,
    html,
    headings,
    minutes: Math.ceil(text.split(" ").length / WORDS_PER_MINUTE),
    cover: `/media/covers/${slug}.svg`,
    image: summary.image ?? socialImagePath(articlePath(slug)),
  };
  // An old address may be written as its slug alone.
  const redirectFrom = old.map((path) => (path.includes("/") ? path : articlePath(path)));
  return { value: { file, article, text, icon, redirectFrom }, problems };
}
