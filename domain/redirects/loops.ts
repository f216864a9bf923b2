import { isParameter, placeAt, targetPlace, type Entry, type Place } from "./entries.ts";
import { firstFew, type Remark } from "./findings.ts";
import type { RuleIndex } from "./rule-index.ts";
import type { Site } from "./site.ts";

/** How many rules in a row the router follows. */
export const MAX_HOPS = 32;
/** A rule that repeats its capture doubles the address at every step. */
const MAX_ADDRESS_LENGTH = 8000;
/** A segment that no rule spells out. */
const PROBE = "~any~";

export interface Loop {
  members: readonly Entry[];
  /** The sources, in the order in which they are visited. */
  route: string;
}

export interface DeadEnds {
  inLoop: Map<Entry, Loop>;
  intoLoop: Map<Entry, Loop>;
  /** Of each chain that is too long to follow, the first rule that `isSuspect`. */
  tooLong: Set<Entry>;
}

interface Ending {
  hops: number;
  suspect?: Entry | undefined;
  loop?: Loop;
}

/** Follows every rule to its end. No address is followed twice, so a long chain costs its length. */
export function deadEnds(
  entries: Iterable<Entry>,
  index: RuleIndex,
  site: Site,
  isSuspect: (entry: Entry) => boolean,
): DeadEnds {
  const found: DeadEnds = { inLoop: new Map(), intoLoop: new Map(), tooLong: new Set() };
  /** A number is the address's position in the walk under way. */
  const known = new Map<string, Ending | number>();
  /** Where a visitor's stored language brings other rules into play. */
  const forks: [Place, string][] = [];

  function walk(start: Place, stored: string): void {
    const ids: string[] = [];
    const steps: Entry[] = [];
    const loopFrom = (at: number): Ending => {
      const members = [...new Set(steps.slice(at))];
      const sources = members.map(({ rule }) => rule.from);
      const loop = { members, route: firstFew([...sources, ...sources.slice(0, 1)], " → ") };
      for (const member of members) found.inLoop.set(member, loop);
      return { hops: 0, loop };
    };

    let ending: Ending = { hops: 0 };
    let filledInARow = 0;
    for (let place: Place | undefined = start; place;) {
      const here: Place = place;
      const id = stored || here.language ? `${stored},${here.language}//${here.key}` : here.key;
      const seen = known.get(id);
      if (seen !== undefined) {
        ending = typeof seen === "number" ? loopFrom(seen) : seen;
        break;
      }
      const named = index.inLanguage(here.language, here);
      if (!named && !stored) for (const other of index.languagesAt(here)) forks.push([here, other]);
      const match = named ?? index.inLanguage(stored, here) ?? index.general(here);
      if (!match) break;

      // A pattern can run for ever without meeting an address twice, as /a/* to /a/b/:splat does.
      const entry = match.value;
      filledInARow = entry.fills ? filledInARow + 1 : 0;
      const isRunaway = filledInARow > MAX_HOPS && steps.slice(-MAX_HOPS).includes(entry);
      if (isRunaway || here.key.length > MAX_ADDRESS_LENGTH) {
        ending = loopFrom(steps.lastIndexOf(entry));
        break;
      }
      known.set(id, steps.length);
      ids.push(id);
      steps.push(entry);
      const next = entry.fills ? targetPlace(entry.rule.to, match.parameters, site) : entry.target;
      place = next && here.language && !next.language ? { ...next, language: here.language } : next;
    }

    for (const entry of steps.reverse()) {
      if (ending.loop) found.intoLoop.set(entry, ending.loop);
      else ending = { hops: ending.hops + 1, suspect: isSuspect(entry) ? entry : ending.suspect };
      if (ending.hops > MAX_HOPS && ending.suspect) found.tooLong.add(ending.suspect);
      known.set(ids.pop() ?? "", ending);
    }
  }

  for (const entry of entries) for (const place of samplesOf(entry)) walk(place, "");
  for (const [place, stored] of forks) walk(place, stored);
  for (const member of found.inLoop.keys()) found.intoLoop.delete(member);
  return found;
}

export function loopRemark({ members, route }: Loop): Remark {
  const [only] = members;
  if (only && members.length === 1) {
    const { from, to } = only.rule;
    return { kind: "loop", message: `${from} leads to ${to}, where the same rule applies again.` };
  }
  return { kind: "loop", message: `It runs in a circle: ${route}.` };
}

export function intoLoopRemark({ route }: Loop): Remark {
  return { kind: "loop", message: `It leads into a circle: ${route}.` };
}

export const TOO_LONG: Remark = {
  kind: "too-long",
  message: `It is in a chain of more than ${MAX_HOPS} rules, which the site does not follow.`,
};

/** Addresses that a rule matches. A `*` stands for none, one and two segments in turn. */
function samplesOf({ source, isPattern }: Entry): Place[] {
  if (!isPattern) return [source];
  const { language, segments } = source;
  const filled = segments.map((segment) => (isParameter(segment) ? PROBE : segment));
  const samples =
    segments.at(-1) === "*" ? [filled, filled.slice(0, -1), [...filled, PROBE]] : [filled];
  return samples.map((sample) => placeAt(language, sample));
}
