import type { SearchIndex } from "#domain/blog/article.ts";
import { searchTerms } from "#domain/blog/search.ts";
import { toMark } from "#domain/text/plan-marks.ts";
import { findQuoted, type PlanFiller } from "../render/plan-filler.ts";

/** The index, in which an article that quotes a plan is also found by the value that it shows. */
export function withQuotedTerms(
  index: SearchIndex,
  query: string,
  filler: PlanFiller,
): SearchIndex {
  const wanted = new Set(searchTerms(query));
  const added = new Map<string, SearchIndex[string]>();
  for (const name of findQuoted(index).names) {
    for (const term of searchTerms(filler.read(name)).filter((one) => wanted.has(one))) {
      const before = added.get(term) ?? (Object.hasOwn(index, term) ? index[term] : []);
      added.set(term, [...(before ?? []), ...(index[toMark(name)] ?? [])]);
    }
  }
  return added.size > 0 ? { ...index, ...Object.fromEntries(added) } : index;
}
