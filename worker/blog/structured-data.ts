import { listAuthors, type Article } from "#domain/blog/article.ts";
import { pickText } from "#domain/text/localised.ts";
import { formatMoment, type Moment } from "#domain/text/moment.ts";
import type { RenderContext } from "../render/context.tsx";
import { organisation } from "../render/structured-data.ts";
import { nameCategory } from "./names.ts";

const GROUP_WORD = /\b(teams?|staff|desk|editors|editorial|inc|ltd|llc|gmbh)\b/i;

export function articleStructuredData(
  article: Article,
  changed: Moment,
  context: RenderContext,
  { address, origin }: { address: string; origin: string },
): object {
  const { brand, language } = context;
  const authors = listAuthors(article).map((name) => ({
    "@type": GROUP_WORD.test(name) || name.includes(brand.name) ? "Organization" : "Person",
    name,
  }));
  return {
    "@type": "BlogPosting",
    headline: article.title,
    description: article.description,
    datePublished: formatMoment(article),
    dateModified: changed === article ? undefined : formatMoment(changed),
    image: new URL(article.image, origin).href,
    author: authors.length > 1 ? authors : authors[0],
    articleSection: article.category
      ? pickText(nameCategory(context, article.category), language.code)
      : undefined,
    keywords: article.tags?.map(({ name }) => name),
    publisher: organisation(brand, origin),
    mainEntityOfPage: address,
  };
}
