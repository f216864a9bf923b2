import { placeOf, type Entry } from "./entries.ts";
import { firstFew, type Remark } from "./findings.ts";
import type { RuleIndex } from "./rule-index.ts";
import type { Site } from "./site.ts";

/** The rules that keep visitors of any language from a live page. */
export function hidingRules(index: RuleIndex, site: Site): Map<Entry, Remark> {
  const hidden = new Map<Entry, string[]>();
  for (const path of site.livePaths) {
    const place = placeOf(path, site);
    const own = index.languagesAt(place).map((language) => index.inLanguage(language, place));
    for (const match of [index.general(place), ...own]) {
      if (!match) continue;
      const paths = hidden.get(match.value) ?? [];
      paths.push(path);
      hidden.set(match.value, paths);
    }
  }
  return new Map([...hidden].map(([entry, paths]) => [entry, hidingRemark(entry, paths)]));
}

function hidingRemark({ rule }: Entry, paths: readonly string[]): Remark {
  const pages = paths.length > 1 ? "pages" : "page";
  return {
    kind: "hides-page",
    message: `${rule.from} hides the live ${pages} ${firstFew(paths, ", ")}.`,
  };
}
