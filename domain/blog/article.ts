import type { Moment } from "../text/moment.ts";

/** An entry of the blog's index, which is all that a list needs. Older releases lack the optional fields. */
export interface ArticleSummary extends Moment {
  slug: string;
  title: string;
  description: string;
  /** When it goes public. */
  date: number;
  updated?: Moment | undefined;
  draft: boolean;
  /** Empty for none. */
  category: string;
  tags?: Tag[] | undefined;
  /** The first author. `authors` has them all, if there are several. */
  author: string;
  authors?: string[] | undefined;
  minutes: number;
  /** The path of its cover, which is a drawn one unless there is a `photo`. */
  cover: string;
  photo?: CoverPhoto | undefined;
}

export interface Tag {
  slug: string;
  name: string;
}

export interface CoverPhoto {
  alt: string;
  width: number;
  height: number;
  /** The widths of its smaller copies by format, the best format first. */
  copies: Record<string, number[]>;
}

export interface Article extends ArticleSummary {
  html: string;
  headings: { id: string; text: string }[];
  /** The path of its Open Graph picture. */
  image: string;
  /** Slugs, the closest first. Some may not be public yet. */
  related: string[];
}

/** For each word, the articles that hold it, as pairs of their place in the index and a weight. */
export type SearchIndex = Record<string, [article: number, weight: number][]>;

export const listAuthors = ({ author, authors }: ArticleSummary): string[] => authors ?? [author];

/** An update that is dated in the future counts from then on. */
export function findLastChange(article: ArticleSummary, now: number): Moment {
  return article.updated && article.updated.date <= now ? article.updated : article;
}
