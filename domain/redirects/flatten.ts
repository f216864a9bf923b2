import { fillTarget, type RedirectRule } from "../routing/redirect-rules.ts";
import { ORIGIN, placeOf, targetPlace, usesCapture, type Entry, type Place } from "./entries.ts";
import { MAX_HOPS } from "./loops.ts";
import type { Match, RuleIndex } from "./rule-index.ts";
import type { Site } from "./site.ts";

/** One redirect, or several joined. */
type Leg = Omit<RedirectRule, "from">;

const MAX_TARGET_LENGTH = 2000;

/**
 * Gives a function that points a rule at the end of its chain, where every visitor would arrive at
 * the same address with the same status. Other rules come back as they are.
 */
export function flattener(index: RuleIndex, site: Site): (entry: Entry) => RedirectRule {
  const onward = new Map<string, Leg | undefined>();

  /** The rule that comes next, unless that depends on the visitor's language. */
  const certainMatch = (place: Place): Match | undefined =>
    index.inLanguage(place.language, place) ??
    (index.languagesAt(place).length === 0 ? index.general(place) : undefined);

  function legFrom(start: Place): Leg | undefined {
    const steps: { id: string; leg: Leg }[] = [];
    let rest: Leg | undefined;
    let filledInARow = 0;
    for (let place: Place | undefined = start; place && filledInARow <= MAX_HOPS;) {
      const here: Place = place;
      const id = `${here.language} ${here.segments.join("/")}`;
      rest = onward.get(id);
      const match = onward.has(id) ? undefined : certainMatch(here);
      if (!match) break;

      const { rule, fills, target } = match.value;
      const to = fills ? written(fillTarget(rule.to, match.parameters, ORIGIN)) : rule.to;
      if (to.length > MAX_TARGET_LENGTH) break;
      filledInARow = fills ? filledInARow + 1 : 0;
      onward.set(id, undefined);
      steps.push({ id, leg: { to, status: rule.status } });
      const next = fills ? targetPlace(to, new Map(), site) : target;
      place =
        next && isInside(to) ? { ...next, language: next.language || here.language } : undefined;
    }
    for (const { id, leg } of steps.reverse()) {
      rest = (rest && joined(leg, rest, site)) ?? leg;
      onward.set(id, rest);
    }
    return rest;
  }

  return ({ rule, fills, target }) => {
    const rest = !fills && target && isInside(rule.to) ? legFrom(target) : undefined;
    const leg = rest && joined(rule, rest, site);
    if (!leg) return rule;
    const flat = { from: rule.from, to: leg.to, status: leg.status };
    // Plain text in the final address must not turn into a parameter.
    return flat.to.includes("/:") || usesCapture(flat) ? rule : flat;
  };
}

/** Joins as the router does: prefix and fragment carry on, queries add up, temporary wins. */
function joined(first: Leg, second: Leg, site: Site): Leg | undefined {
  const isPermanent = ({ status }: Leg): boolean => status === 301 || status === 308;
  const status = isPermanent(first) && !isPermanent(second) ? second.status : first.status;
  const [, head = ""] = first.to.split("/", 2);
  if (
    /^[\w-]*$/.test(head) &&
    !site.languages.has(head.toLowerCase()) &&
    !/[?#]|\/\./.test(first.to)
  ) {
    return { to: second.to, status };
  }

  const before = new URL(first.to, ORIGIN);
  const after = new URL(second.to, ORIGIN);
  // The site acts on a coupon in its own query, and would not on one in another site's.
  if (before.search && !isInside(second.to)) return undefined;

  const { language } = placeOf(before.pathname, site);
  if (language && isInside(second.to) && !placeOf(after.pathname, site).language) {
    after.pathname = `/${language}${after.pathname}`;
  }
  if (before.search) after.search += after.search ? `&${before.search.slice(1)}` : before.search;
  after.hash ||= before.hash;
  const to = written(after);
  return to.length > MAX_TARGET_LENGTH ? undefined : { to, status };
}

function isInside(to: string): boolean {
  return to.startsWith("/");
}

function written(url: URL): string {
  if (url.origin !== ORIGIN) return url.href;
  return url.pathname.replace(/\/{2,}/g, "/") + url.search + url.hash;
}
