import { listAuthors, type ArticleSummary } from "#domain/blog/article.ts";
import { listOwnFiles } from "#domain/content/compiler/article-media.ts";
import { isArticle, isIn } from "#domain/content/compiler/documents.ts";
import { isEditable } from "#domain/content/compiler/editable.ts";
import { mediaPath, type Manifest } from "#domain/content/compiler/manifest.ts";
import { flattenTexts } from "#domain/content/compiler/texts.ts";
import type { Chrome, Release, Texts } from "#domain/content/release.ts";
import type { FileSummary } from "#domain/operator/content-api.ts";
import { pickText, SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { writtenDay } from "#domain/text/moment.ts";
import type { AppContext } from "../middleware/context.ts";
import { readJson } from "./live.ts";
import { ContentRevisions, type Revision } from "./revisions.ts";

export function describeArticle(article: ArticleSummary): Partial<FileSummary> {
  const { date, draft, category, tags = [], updated } = article;
  return {
    date,
    day: writtenDay(article),
    ...(updated && { updatedDay: writtenDay(updated) }),
    isHidden: draft,
    category,
    tags: tags.map(({ name }) => name),
    authors: listAuthors(article),
  };
}

export async function nameCategories(
  c: AppContext,
  release: Release,
): Promise<Record<string, string>> {
  const own = (await readJson<Chrome>(c, release.chrome)).blog?.categories;
  if (own)
    return Object.fromEntries(own.map(({ slug, name }) => [slug, pickText(name, SOURCE_LANGUAGE)]));
  const texts = flattenTexts(await readJson<Texts>(c, release.texts[SOURCE_LANGUAGE]?.site ?? ""));
  return Object.fromEntries(
    release.categories.map((slug) => [slug, texts.get(`blog.category.${slug}`) ?? slug]),
  );
}

/** Whether an article's draft may mean a file among the articles, which it can name relatively. */
export function mentions({ file, text }: Revision, media: string): boolean {
  const folder = file.slice(0, file.lastIndexOf("/"));
  const spellings = [
    mediaPath(media),
    ...(isIn(folder, media) ? [media.slice(folder.length + 1)] : []),
  ];
  return (
    isArticle(file) &&
    [...spellings, ...spellings.map(encodeURI)].some((one) => text?.includes(one))
  );
}

/** The files that go with an article when it is deleted. Those that another's draft uses stay. */
export async function findOwnFiles(
  c: AppContext,
  manifest: Manifest,
  file: string,
): Promise<string[]> {
  const own = listOwnFiles(manifest, file).filter(isEditable);
  const drafts = own.length > 0 ? await new ContentRevisions(c.env.DB).listDrafts() : [];
  return own.filter(
    (media) => !drafts.some((draft) => draft.file !== file && mentions(draft, media)),
  );
}
