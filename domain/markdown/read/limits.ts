import type { Lexer } from "marked";

export const MAX_DEPTH = 100;

/** Thrown for quotes, lists, tags or emphasis that are nested deeper than that. */
export class TooDeep extends Error {
  readonly source: string;

  constructor(source: string) {
    super(`expected quotes, lists and tags nested ${MAX_DEPTH} deep at most`);
    this.source = source;
  }
}

const MAX_READ_IN_VAIN = 10_000_000;
const readInVain = new WeakMap<Lexer, number>();

/**
 * Looking for an end that is not there reads the rest of the text, so many such tags would take
 * quadratic time. Past a budget, each is taken for one without an end, and reported as such.
 */
export function searchForEnd<Found>(
  lexer: Lexer,
  source: string,
  search: () => Found | undefined,
): Found | undefined {
  const spent = readInVain.get(lexer) ?? 0;
  if (spent > MAX_READ_IN_VAIN && source.length > 500) return undefined;
  const found = search();
  if (!found) readInVain.set(lexer, spent + source.length);
  return found;
}
