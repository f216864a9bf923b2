import { joinPath } from "../routing/path.ts";
import { PatternTree, type PatternMatch } from "../routing/patterns.ts";
import { NOTHING_CAPTURED, type Entry, type Address } from "./entries.ts";

export type Match = PatternMatch<Entry>;

interface Scope {
  exact: Map<string, Entry>;
  patterns?: PatternTree<Entry>;
}

/**
 * Matches as the router does, but for one language at a time, so that every visitor's result can be
 * checked. No two entries may share an identity.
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
  matchGeneral(address: Address): Match | undefined {
    return this.#match("", address);
  }

  matchInLanguage(language: string, address: Address): Match | undefined {
    return language ? this.#match(language, address) : undefined;
  }

  /** The languages that have a rule of their own for an address. */
  findLanguages(address: Address): string[] {
    return this.#languages.filter((language) => this.#match(language, address));
  }

  #match(language: string, { key, segments }: Address): Match | undefined {
    const scope = this.#scopes.get(language);
    const value = scope?.exact.get(key);
    return value ? { value, parameters: NOTHING_CAPTURED } : scope?.patterns?.match(segments);
  }
}
