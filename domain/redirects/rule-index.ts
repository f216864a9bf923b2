import { joinPath } from "../routing/path.ts";
import { PatternTree, type PatternMatch } from "../routing/patterns.ts";
import type { Entry, Place } from "./entries.ts";

export type Match = PatternMatch<Entry>;

interface Scope {
  exact: Map<string, Entry>;
  patterns?: PatternTree<Entry>;
}

const NOTHING_CAPTURED = new Map<string, string>();

/**
 * Matches as the router does, but apart for each language, so that one can ask what every kind of
 * visitor would get. No two entries may share an identity.
 */
export class RuleIndex {
  readonly #scopes = new Map<string, Scope>();
  readonly #languages: string[];

  constructor(entries: Iterable<Entry>) {
    for (const entry of entries) {
      const { language, segments, key } = entry.source;
      const scope: Scope = this.#scopes.get(language) ?? { exact: new Map() };
      this.#scopes.set(language, scope);
      if (entry.isPattern) (scope.patterns ??= new PatternTree()).add(joinPath(segments), entry);
      else scope.exact.set(key, entry);
    }
    this.#languages = [...this.#scopes.keys()].filter(Boolean);
  }

  /** The best of the rules without a language prefix. */
  general(place: Place): Match | undefined {
    return this.#match("", place);
  }

  inLanguage(language: string, place: Place): Match | undefined {
    return language ? this.#match(language, place) : undefined;
  }

  /** The languages that have a rule of their own for a place. */
  languagesAt(place: Place): string[] {
    return this.#languages.filter((language) => this.#match(language, place));
  }

  #match(language: string, { key, segments }: Place): Match | undefined {
    const scope = this.#scopes.get(language);
    const value = scope?.exact.get(key);
    return value ? { value, parameters: NOTHING_CAPTURED } : scope?.patterns?.match(segments);
  }
}
