import { FEED_PATH, articlePath, listPaths, SEARCH_PATH } from "#domain/blog/listing.ts";
import { redirectRuleSchema } from "#domain/config/redirects.ts";
import type { Page } from "#domain/content/page.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import { fieldName, listProblems } from "#domain/problems.ts";
import { safeDecode, splitPath } from "#domain/routing/path.ts";
import { buildRedirectTable, type RedirectRule } from "#domain/routing/redirect-rules.ts";
import { slugify } from "#domain/text/slug.ts";
import type { ArticleFile } from "./articles.ts";
import type { PageFile } from "./pages.ts";
import { mapStrings, type Sources } from "./sources.ts";

export interface LinkedContent {
  pages: readonly PageFile[];
  articles: readonly ArticleFile[];
  categories: readonly string[];
  media: Iterable<string>;
  navigation: { file: string; value: unknown };
}

interface Target {
  fragments: readonly string[];
  /** When it goes public. */
  from: number;
}

const WORKER_PATHS = [
  SEARCH_PATH,
  FEED_PATH,
  "/sitemap.xml",
  "/.well-known/security.txt",
  "/.well-known/gpc.json",
];

/** Reports each internal link that would lead nowhere, and gives the redirects of moved content. */
export function checkLinks(sources: Sources, content: LinkedContent, now: number): RedirectRule[] {
  const targets = linkTargets(content);

  const check = (file: string, value: unknown, ownPath: string): void => {
    const shownFrom = Math.max(now, targets.get(ownPath)?.from ?? 0);
    mapStrings(value, (text, field) => {
      for (const href of linksIn(text, field.at(-1))) {
        const problem = linkProblem(href, ownPath, shownFrom, targets);
        if (problem)
          sources.report(
            file,
            `${fieldName(field)
              .replace(/\.html$/, "")
              .replace(/^html$/, "body")}: ${problem}`,
          );
      }
      return text;
    });
  };
  check(content.navigation.file, content.navigation.value, "/");
  for (const { file, page } of content.pages) check(file, page, page.path);
  for (const { file, article } of content.articles) check(file, article, articlePath(article.slug));

  const moved = [
    ...content.pages.map(({ file, page, redirectFrom }) => ({ file, to: page.path, redirectFrom })),
    ...content.articles.map(({ file, article, redirectFrom }) => ({
      file,
      to: articlePath(article.slug),
      redirectFrom,
    })),
  ];
  const claimedBy = new Map<string, string>();
  return moved.flatMap(({ file, to, redirectFrom }) =>
    redirectFrom.map((written): RedirectRule => {
      const from = written.replace(/^https?:\/\/[^/]+|(?<=.)\/$/g, "").replace(/^(?!\/)/, "/");
      const rule: RedirectRule = { from, to, status: 301 };
      const owner = claimedBy.get(from);
      const problem = owner ? `${from} is already taken by ${owner}` : ruleProblem(rule, targets);
      if (problem) sources.report(file, `redirectFrom: ${problem}`);
      claimedBy.set(from, file);
      return rule;
    }),
  );
}

/** A redirect wins over a page, so an old address may cover no live one. */
function ruleProblem(rule: RedirectRule, targets: ReadonlyMap<string, Target>): string | undefined {
  const { error } = redirectRuleSchema.safeParse(rule);
  if (error) return listProblems(error)[0]?.message;
  const table = buildRedirectTable([rule]);
  const hidden = [...targets.keys()].find((path) => {
    const segments = splitPath(path);
    return table.match(segments) ?? table.match([SOURCE_LANGUAGE, ...segments], true);
  });
  return hidden && `${rule.from} would hide the live address ${hidden}`;
}

function linkTargets({ pages, articles, categories, media }: LinkedContent): Map<string, Target> {
  const published = articles.map(({ article }) => article).filter(({ draft }) => !draft);
  const plain = [...WORKER_PATHS, "/blog", ...listPaths(published, categories), ...media];
  return new Map([
    ...plain.map((path): [string, Target] => [path, { fragments: [], from: 0 }]),
    ...pages
      .filter(({ page }) => page.language === SOURCE_LANGUAGE)
      .map(({ page }): [string, Target] => [page.path, { fragments: fragmentsOf(page), from: 0 }]),
    ...articles.map(({ article }): [string, Target] => [
      articlePath(article.slug),
      {
        fragments: Array.from(article.html.matchAll(/<h\d id="([^"]+)"/g), ([, id = ""]) => id),
        from: article.draft ? Infinity : article.date,
      },
    ]),
  ]);
}

function fragmentsOf({ sections }: Page): string[] {
  return sections.flatMap((section) => [
    ...(section.id ? [section.id] : []),
    ...(section.type === "legal" ? section.clauses.map(({ title }) => slugify(title)) : []),
  ]);
}

function linksIn(text: string, key: PropertyKey | undefined): string[] {
  if (key === "href" || key === "signIn" || key === "getStarted") return [text];
  if (key !== "html") return [];
  return Array.from(text.matchAll(/<(?:a href|img src)="([^"]*)"/g), ([, href = ""]) => href);
}

function linkProblem(
  href: string,
  ownPath: string,
  shownFrom: number,
  targets: ReadonlyMap<string, Target>,
): string | undefined {
  if (!/^[/#]/.test(href)) return undefined;
  const url = new URL(href, `https://site.invalid${ownPath}`);
  const path = safeDecode(url.pathname).replace(/(?<=.)\/$/, "");
  const fragment = safeDecode(url.hash.slice(1));
  const target = targets.get(path);
  if (!target) return `expected a link to a page or file that exists, found "${href}"`;
  if (target.from > shownFrom) return `"${href}" is not public yet when this link is`;
  if (!fragment || target.fragments.includes(fragment)) return undefined;
  return `expected one of the page's ids (${target.fragments.join(", ") || "it has none"}) in "${href}"`;
}
