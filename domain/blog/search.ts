import type { SearchIndex } from "./article.ts";
import { splitWords } from "../text/slug.ts";

export const MAX_QUERY_LENGTH = 100;

const STOP_WORDS = new Set(
  "a an and are as at be by can do does for from how i in is it its my of on or that the this to what when why with you your".split(
    " ",
  ),
);

/** The words that a text is found by, with common English endings taken off. */
export function searchTerms(text: string): string[] {
  return splitWords(text)
    .filter((word) => !STOP_WORDS.has(word))
    .map((word) => word.replace(/(?<=.{3})(?<!s)s$/, "").replace(/(?<=.{4})(ing|ion|ed|e)$/, ""));
}

/** The places of the articles that hold every word of `query`, the best first. */
export function search(index: SearchIndex, query: string): number[] {
  const [first = [], ...others] = [...new Set(searchTerms(query.slice(0, MAX_QUERY_LENGTH)))].map(
    (term) => (Object.hasOwn(index, term) ? (index[term] ?? []) : []),
  );
  const weights = others.map((postings) => new Map(postings));
  return first
    .filter(([article]) => weights.every((byArticle) => byArticle.has(article)))
    .map(([article, weight]) => ({
      article,
      score: weights.reduce((sum, byArticle) => sum + (byArticle.get(article) ?? 0), weight),
    }))
    .toSorted((one, other) => other.score - one.score)
    .map(({ article }) => article);
}
