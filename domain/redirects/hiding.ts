import { parseAddress, type Entry } from "./entries.ts";
import { listFirstFew, type Finding } from "./findings.ts";
import type { RuleIndex } from "./rule-index.ts";
import type { Site } from "./site.ts";

/** The rules that keep visitors of any language from a live page. */
export function findHidingRules(index: RuleIndex, site: Site): Map<Entry, Finding> {
  const hidden = new Map<Entry, string[]>();
  for (const path of site.livePaths) {
    const address = parseAddress(path, site);
    const own = index
      .findLanguages(address)
      .map((language) => index.matchInLanguage(language, address));
    for (const match of [index.matchGeneral(address), ...own])
      if (match) hidden.set(match.value, [...(hidden.get(match.value) ?? []), path]);
  }
  return new Map([...hidden].map(([entry, paths]) => [entry, describeHiding(entry, paths)]));
}

function describeHiding({ rule }: Entry, paths: readonly string[]): Finding {
  const pages = `${paths.length > 1 ? "pages" : "page"} ${listFirstFew(paths, ", ")}`;
  return { kind: "hides-page", message: `${rule.from} hides the live ${pages}.` };
}
