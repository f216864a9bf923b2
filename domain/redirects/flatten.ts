import {
  combineStatuses,
  fillTarget,
  MAX_HOPS,
  type RedirectRule,
} from "../routing/redirect-rules.ts";
import {
  ORIGIN,
  parseAddress,
  resolveTarget,
  usesCapture,
  type Entry,
  type Address,
} from "./entries.ts";
import type { Match, RuleIndex } from "./rule-index.ts";
import type { Site } from "./site.ts";

/** One redirect, or several joined. */
type Hop = Omit<RedirectRule, "from">;

const MAX_TARGET_LENGTH = 2000;

/**
 * Gives a function that points a rule at the end of its chain, where every visitor would arrive at
 * the same address with the same status. Other rules come back as they are.
 */
export function createFlattener(index: RuleIndex, site: Site): (entry: Entry) => RedirectRule {
  const known = new Map<string, Hop | undefined>();

  /** The rule that comes next, unless that depends on the visitor's language. */
  const findCertainMatch = (address: Address): Match | undefined =>
    index.matchInLanguage(address.language, address) ??
    (index.findLanguages(address).length === 0 ? index.matchGeneral(address) : undefined);

  function followChain(start: Address): Hop | undefined {
    const steps: { id: string; hop: Hop }[] = [];
    let rest: Hop | undefined;
    let dynamicInARow = 0;
    for (let address: Address | undefined = start; address && dynamicInARow <= MAX_HOPS;) {
      const here: Address = address;
      const id = `${here.language} ${here.segments.join("/")}`;
      rest = known.get(id);
      const match = known.has(id) ? undefined : findCertainMatch(here);
      if (!match) break;

      const { rule, isDynamic, target } = match.value;
      const to = isDynamic ? formatUrl(fillTarget(rule.to, match.parameters, ORIGIN)) : rule.to;
      if (to.length > MAX_TARGET_LENGTH) break;
      dynamicInARow = isDynamic ? dynamicInARow + 1 : 0;
      known.set(id, undefined);
      steps.push({ id, hop: { to, status: rule.status } });
      const next = isDynamic ? resolveTarget(to, site) : target;
      address =
        next && isInside(to) ? { ...next, language: next.language || here.language } : undefined;
    }
    for (const { id, hop } of steps.reverse()) {
      rest = (rest && joinHops(hop, rest, site)) ?? hop;
      known.set(id, rest);
    }
    return rest;
  }

  return ({ rule, isDynamic, target }) => {
    const rest = !isDynamic && target && isInside(rule.to) ? followChain(target) : undefined;
    const hop = rest && joinHops(rule, rest, site);
    if (!hop) return rule;
    const flat = { from: rule.from, to: hop.to, status: hop.status };
    // Keep the chain if literal text in the final address would be read as a `:parameter`.
    return flat.to.includes("/:") || usesCapture(flat) ? rule : flat;
  };
}

/** Joins as the router does: prefix and fragment carry over, queries merge, and temporary wins. */
function joinHops(first: Hop, second: Hop, site: Site): Hop | undefined {
  const status = combineStatuses([first.status, second.status]);
  const [, head = ""] = first.to.split("/", 2);
  const hasNoPrefix = /^[\w-]*$/.test(head) && !site.languages.has(head.toLowerCase());
  // With no prefix, query or fragment to carry over, there is no need to parse the addresses.
  if (hasNoPrefix && !/[?#]|\/\./.test(first.to)) return { to: second.to, status };

  const before = new URL(first.to, ORIGIN);
  const after = new URL(second.to, ORIGIN);
  // Keep the local step: it stores a coupon in its query, which going straight outside would skip.
  if (before.search && !isInside(second.to)) return undefined;

  const { language } = parseAddress(before.pathname, site);
  if (language && isInside(second.to) && !parseAddress(after.pathname, site).language) {
    after.pathname = `/${language}${after.pathname}`;
  }
  if (before.search) after.search += after.search ? `&${before.search.slice(1)}` : before.search;
  after.hash ||= before.hash;
  const to = formatUrl(after);
  return to.length > MAX_TARGET_LENGTH ? undefined : { to, status };
}

function isInside(to: string): boolean {
  return to.startsWith("/");
}

function formatUrl(url: URL): string {
  if (url.origin !== ORIGIN) return url.href;
  return url.pathname.replace(/\/{2,}/g, "/") + url.search + url.hash;
}
