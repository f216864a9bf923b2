import { stemmer } from "stemmer";
import type { SearchIndex } from "./article.ts";
import { listMarks, toMark } from "../text/plan-marks.ts";
import { splitWords } from "../text/slug.ts";

export const MAX_QUERY_LENGTH = 100;
export const RESULTS_PER_PAGE = 30;
const MIN_PREFIX_LENGTH = 3;

/** A stop word's term starts with this. By itself, it is the key that marks an index of Porter stems. */
export const STOP_MARK = "#";
const STOP_WORDS = new Set(
  "a an and are as at be by can do does for from how i in is it its my of on or that the this to what when why with you your".split(
    " ",
  ),
);

type Scores = Map<number, number>;

/** The stemmer knows -ize only, so -ise is respelled first. */
const toTerm = (word: string): string =>
  STOP_WORDS.has(word)
    ? STOP_MARK + word
    : stemmer(word.replace(/(?<=.{3})is(?=(e[ds]?|ers?|ing|ations?)$)/, "iz"));

/** As release 1 built its index, which serves until the content is published again. */
const toReleasedTerm = (word: string): string =>
  word.replace(/(?<=.{3})(?<!s)s$/, "").replace(/(?<=.{4})(ing|ion|ed|e)$/, "");

/** The terms that a text is found by. "Wi-Fi" gives wi, fi and wifi. */
export function searchTerms(text: string): string[] {
  const joined = text
    .split(/\s+/)
    .filter((word) => /[\p{L}\p{N}][-‐‑][\p{L}\p{N}]/u.test(word))
    .map((word) => splitWords(word).join(""));
  // A plan's mark is a term too, which stands for its value when someone searches.
  return [...splitWords(text), ...joined].map(toTerm).concat(listMarks(text).map(toMark));
}

/**
 * The places of the articles that hold every word of `query`, the best first. Stop words count only
 * in a query that has no others, such as "how to".
 */
export function search(index: SearchIndex, query: string): number[] {
  const words = splitWords(query.slice(0, MAX_QUERY_LENGTH));
  let listed: string[] | undefined;
  const startingWith = (start: string): string[] =>
    (listed ??= Object.keys(index)).filter((term) => term.startsWith(start));
  const hasOthers = words.some((word) => !STOP_WORDS.has(word));
  const [first = new Map<number, number>(), ...others] = words.flatMap((word, at) =>
    hasOthers && STOP_WORDS.has(word) ? [] : [scoreWord(index, words, at, startingWith)],
  );
  return [...first]
    .filter(([article]) => others.every((scores) => scores.has(article)))
    .map(([article, weight]) => ({
      article,
      score: others.reduce((sum, scores) => sum + (scores.get(article) ?? 0), weight),
    }))
    .toSorted((one, other) => other.score - one.score || one.article - other.article)
    .map(({ article }) => article);
}

/** A word also counts joined to a neighbour, as in "back up". One that no article has is taken as the start of a word. */
function scoreWord(
  index: SearchIndex,
  words: readonly string[],
  at: number,
  startingWith: (start: string) => string[],
): Scores {
  const [before = "", word = "", after = ""] = [words[at - 1], words[at], words[at + 1]];
  const spellings = new Set([word, word + after, STOP_WORDS.has(before) ? word : before + word]);
  let terms = [...spellings]
    .map(Object.hasOwn(index, STOP_MARK) ? toTerm : toReleasedTerm)
    .filter((term) => Object.hasOwn(index, term));
  if (terms.length === 0 && word.length >= MIN_PREFIX_LENGTH) terms = startingWith(word);

  const scores: Scores = new Map();
  for (const [article, weight] of terms.flatMap((term) => index[term] ?? []))
    scores.set(article, Math.max(weight, scores.get(article) ?? 0));
  return scores;
}
