import { searchTerms, STOP_MARK } from "../../blog/search.ts";
import type { SearchIndex } from "../../blog/article.ts";
import type { ArticleFile } from "./articles.ts";

const RELATED_CANDIDATES = 6;
/** A word in more articles than this says little about which belong together. */
const RARE_WORD_LIMIT = 20;

const isStopTerm = (term: string): boolean => term.startsWith(STOP_MARK);

export function buildSearchIndex(files: readonly ArticleFile[]): SearchIndex {
  const postings = new Map<string, SearchIndex[string]>([[STOP_MARK, []]]);
  for (const [at, { article, text }] of files.entries()) {
    const weights = new Map<string, number>();
    const count = (terms: string[], weight: number): void => {
      for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + weight);
    };
    count(searchTerms(article.title), 20);
    count(searchTerms(article.description), 5);
    // Every text holds the stop words, so they count only in a category's name, such as how-to.
    count(
      searchTerms(text).filter((term) => !isStopTerm(term)),
      1,
    );
    count(searchTerms(article.category).filter(isStopTerm), 5);
    for (const [term, weight] of weights) {
      const list = postings.get(term) ?? [];
      list.push([at, weight]);
      postings.set(term, list);
    }
  }
  return Object.fromEntries(postings);
}

/** For each article, the slugs of those that share the most of its rarer words. */
export function findRelated(files: readonly ArticleFile[], index: SearchIndex): string[][] {
  const scores = files.map(() => new Map<number, number>());
  for (const [term, postings] of Object.entries(index)) {
    if (isStopTerm(term) || postings.length > RARE_WORD_LIMIT) continue;
    for (const [one, weight] of postings) {
      for (const [other, otherWeight] of postings) {
        const shared =
          (Math.log(weight) * Math.log(otherWeight) + 0.01) / Math.sqrt(postings.length);
        if (one !== other) scores[one]?.set(other, (scores[one].get(other) ?? 0) + shared);
      }
    }
  }
  return scores.map((byArticle) =>
    [...byArticle]
      .toSorted((first, second) => second[1] - first[1])
      .slice(0, RELATED_CANDIDATES)
      .flatMap(([at]) => files[at]?.article.slug ?? []),
  );
}
