import { isCouponCode } from "../coupons.ts";
import { SISTER_APP_LOCATION } from "../fixed-names.ts";
import type { Language, Languages } from "./languages.ts";
import { isPagePath, joinPath, splitPath, withPrefix } from "./path.ts";
import {
  parameterValues,
  splitQuery,
  joinQuery,
  withoutParameters,
  type RawQuery,
} from "./query.ts";
import {
  combineStatuses,
  fillTarget,
  MAX_HOPS,
  type RedirectStatus,
  type RedirectTable,
} from "./redirect-rules.ts";

export interface RoutingRules {
  languages: Languages;
  /** In order of precedence. */
  redirects: readonly RedirectTable[];
  site: { sisterApp?: SisterApp | undefined; destinations: Record<string, string> };
}

/** The `utm_` values that the sister app's links carry. */
interface SisterApp {
  sources: string[];
  medium: string;
  campaigns: string[];
}

export type Decision =
  | { kind: "page"; path: string; language: Language }
  | {
      kind: "redirect";
      location: string;
      status: RedirectStatus;
      /** The address's first valid coupon, or else its first that is not blank. */
      coupon: string | undefined;
    };

const MAX_ADDRESS_LENGTH = 16 * 1024;

/** An address part-way through the redirect rules. */
interface Address {
  /** The language that a prefix names, active or not. */
  named: Language | undefined;
  segments: readonly string[];
  query: RawQuery;
  fragment: string;
  /** The statuses of the rules that led here. */
  statuses: readonly RedirectStatus[];
  /** Set once a rule leads off the site. */
  outside?: string;
}

/**
 * Settles slash, prefix, stored language, redirect rules and coupon together, so that a visitor gets
 * a page or one redirect, never a chain.
 */
export function decideRoute(
  url: URL,
  storedLocale: string | undefined,
  rules: RoutingRules,
  /** The page of this site on which the visitor followed a link. */
  referrer?: URL,
): Decision {
  const { languages } = rules;
  const picked = languages.activeByCode(storedLocale);
  const stored = picked ?? languages.default;
  // A page from before the pick, reached by Back or in another tab, still links to its own language.
  const outdated = picked && referrer && parseAddress(referrer, languages).named;
  const chooseLanguage = ({ named }: Address): Language =>
    named?.active && named !== languages.default && named !== outdated ? named : stored;

  const requested = parseAddress(url, languages);
  // If the rules loop, try again under the visitor's language, and failing that ignore them.
  const address =
    followRules(requested, url.origin, chooseLanguage, rules) ??
    followRules(
      { ...requested, named: chooseLanguage(requested) },
      url.origin,
      chooseLanguage,
      rules,
    ) ??
    requested;

  const coupons = parameterValues(address.query, "coupon");
  const typed = coupons.map((code) => code.trim());
  const coupon = typed.find(isCouponCode) ?? typed.find(Boolean);
  const search = joinQuery(withoutParameters(address.query, (name) => name === "coupon"));
  const redirect = (location: string, isTemporary: boolean): Decision => ({
    kind: "redirect",
    location,
    status: isTemporary ? 302 : combineStatuses(address.statuses),
    coupon,
  });

  if (isFromSisterApp(address.query, rules.site.sisterApp) && !isRedirectPage(requested)) {
    return redirect(SISTER_APP_LOCATION, true);
  }
  if (address.outside) {
    // A coupon in the rule's own target is meant for the other site, and stays in `outside`.
    const joined = address.outside.includes("?") ? search.replace("?", "&") : search;
    return redirect(address.outside + joined + address.fragment, coupons.length > 0);
  }
  const destination = isRedirectPage(address) && findDestination(address.query, rules.site);
  if (destination) return redirect(destination, true);

  const path = joinPath(address.segments);
  const language = chooseLanguage(address);
  const canonical = withPrefix(language.prefix, path);
  if (canonical === url.pathname && coupons.length === 0 && address.statuses.length === 0) {
    return { kind: "page", path, language };
  }
  const followsVisitor =
    isPagePath(path) && language !== languages.default && language !== address.named;
  const { named } = address;
  const leavesNamed = named && named !== language && (!named.active || named === outdated);
  return redirect(
    canonical + search + address.fragment,
    followsVisitor || leavesNamed || coupons.length > 0,
  );
}

function parseAddress(url: URL, languages: Languages, before?: Address): Address {
  const all = splitPath(url.pathname);
  const firstOwn = all.findIndex((segment) => !languages.byPathname(segment));
  return {
    named: languages.byPathname(all[0] ?? "") ?? before?.named,
    segments: firstOwn < 0 ? [] : all.slice(firstOwn),
    query: [...splitQuery(url.search), ...(before?.query ?? [])],
    fragment: url.hash || (before?.fragment ?? ""),
    statuses: before?.statuses ?? [],
  };
}

/** Applies rules until none matches. Gives undefined when they never come to an end. */
function followRules(
  start: Address,
  origin: string,
  chooseLanguage: (address: Address) => Language,
  { redirects, languages }: RoutingRules,
): Address | undefined {
  let address = start;
  while (address.statuses.length <= MAX_HOPS) {
    const { named, segments } = address;
    const match = findMatch(redirects, segments, [named, chooseLanguage(address)], origin);
    if (!match) return address;

    const target = fillTarget(match.value.to, match.parameters, origin);
    // Stops a rule that repeats its capture, and so doubles the address at every step.
    if (target.href.length > MAX_ADDRESS_LENGTH) return undefined;
    const statuses = [...address.statuses, match.value.status];
    if (target.origin !== origin) {
      const outside = target.origin + target.pathname + target.search;
      return { ...address, statuses, outside, fragment: target.hash || address.fragment };
    }
    address = parseAddress(target, languages, { ...address, statuses });
  }
  return undefined;
}

/** A rule that spells out a language prefix comes before the rules for all languages. */
function findMatch(
  tables: readonly RedirectTable[],
  segments: readonly string[],
  languages: (Language | undefined)[],
  origin: string,
): ReturnType<RedirectTable["match"]> {
  for (const table of tables) {
    for (const language of languages) {
      const match = language && table.match([language.pathname, ...segments], true);
      if (!match) continue;
      // Ignore a rule such as `/en/*` to `/:splat`: the default prefix is dropped anyway, and the
      // rule would shadow every other.
      const { href } = fillTarget(match.value.to, match.parameters, origin);
      if (language.prefix || href !== origin + joinPath(segments)) return match;
    }
    const match = table.match(segments);
    if (match) return match;
  }
  return undefined;
}

function isRedirectPage({ segments }: Address): boolean {
  return segments.length === 1 && segments[0] === "redirect";
}

function findDestination(query: RawQuery, site: RoutingRules["site"]): string | undefined {
  const [name = ""] = parameterValues(query, "destination");
  return Object.hasOwn(site.destinations, name) ? site.destinations[name] : undefined;
}

function isFromSisterApp(query: RawQuery, app: SisterApp | undefined): boolean {
  const has = (name: string, allowed: readonly string[]): boolean =>
    allowed.includes(parameterValues(query, name)[0] ?? "");
  return (
    app !== undefined &&
    has("utm_source", app.sources) &&
    has("utm_medium", [app.medium]) &&
    has("utm_campaign", app.campaigns)
  );
}
