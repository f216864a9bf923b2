/** An entry of the blog's index, which is all that a list needs. */
export interface ArticleSummary {
  slug: string;
  title: string;
  description: string;
  /** When it goes public. */
  date: number;
  draft: boolean;
  category: string;
  author: string;
  minutes: number;
  cover: string;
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
