import { safeDecode, splitPath } from "../routing/path.ts";
import { fillTarget, type RedirectRule } from "../routing/redirect-rules.ts";
import { invalid, type Remark } from "./findings.ts";
import type { Site } from "./site.ts";

/** An address as the router sees it. */
export interface Place {
  /** The language that its prefix names, or "". */
  language: string;
  segments: readonly string[];
  /** The same for every spelling of the segments. */
  key: string;
}

/** A rule, prepared for being matched and followed many times. */
export interface Entry {
  rule: RedirectRule;
  source: Place;
  /** The same for all rules that match the same addresses. */
  identity: string;
  isPattern: boolean;
  /** Whether the target depends on what the source captured. */
  fills: boolean;
  /** Where it leads with nothing filled in. Undefined off the site. */
  target: Place | undefined;
}

/** Stands for the site while targets are resolved. Nothing is ever sent to it. */
export const ORIGIN = "https://site.invalid";
const NOTHING_CAPTURED = new Map<string, string>();
/** Has no other spelling, and no `.` or `..` segment to resolve. */
const PLAIN_PATH = /^(?:[\w/-]|\.(?=\w))*$/;

export function entryOf(rule: RedirectRule, site: Site): Entry {
  const all = splitPath(rule.from);
  const language = all[0] !== undefined && site.languages.has(all[0]) ? all[0] : "";
  const source = placeAt(language, language ? all.slice(1) : all);
  const isPattern = source.segments.some(isParameter);
  const shape = isPattern
    ? source.segments.map((part) => (isParameter(part) ? `\n${part[0]}` : keyOf(part))).join("/")
    : source.key;
  return {
    rule,
    source,
    identity: language ? `${language}//${shape}` : shape,
    isPattern,
    fills: isPattern && usesCapture(rule),
    target: targetPlace(rule.to, NOTHING_CAPTURED, site),
  };
}

export function usesCapture({ from, to }: RedirectRule): boolean {
  const names = to.match(/:[A-Za-z]\w*/g) ?? [];
  return names.some((name) => splitPath(from.replace("*", ":splat")).includes(name));
}

export function placeOf(path: string, { languages }: Site): Place {
  const all = splitPath(path);
  const firstOwn = all.findIndex((segment) => !languages.has(segment.toLowerCase()));
  const language = firstOwn === 0 ? "" : (all[0]?.toLowerCase() ?? "");
  return placeAt(language, firstOwn < 0 ? [] : all.slice(firstOwn));
}

export function placeAt(language: string, segments: readonly string[]): Place {
  const path = segments.join("/");
  return { language, segments, key: PLAIN_PATH.test(path) ? path : segments.map(keyOf).join("/") };
}

/** A whole address on the site's own host counts too: the browser comes straight back. */
export function targetPlace(
  to: string,
  captured: Map<string, string>,
  site: Site,
): Place | undefined {
  if (PLAIN_PATH.test(to)) return placeOf(to, site);
  const url = fillTarget(to, captured, ORIGIN);
  return url.origin === ORIGIN || site.isOwnHost(url.host)
    ? placeOf(url.pathname, site)
    : undefined;
}

/** Says why a rule can do nothing, whatever the other rules are. */
export function futility({ rule, source, target }: Entry, site: Site): Remark | undefined {
  if (site.languages.has(source.segments[0]?.toLowerCase() ?? "")) {
    return invalid(`${rule.from} never matches: write one language prefix, in lower case.`);
  }
  if (target?.key !== source.key.replace(/\*$/, ":splat")) return undefined;
  // Under another prefix, a rule of that language may take over.
  if (target.language && target.language !== source.language) return undefined;
  const why =
    target.language === source.language
      ? "Addresses here lose a trailing slash or index.html by themselves."
      : "A target without a prefix keeps the visitor's language.";
  const message = `${rule.from} leads to itself.`;
  const isVerbatim = rule.from === rule.to || /[?#]/.test(rule.to) || !rule.to.startsWith("/");
  return { kind: "loop", message: isVerbatim ? message : `${message} ${why}` };
}

export function isParameter(segment: string): boolean {
  return segment === "*" || segment.startsWith(":");
}

function keyOf(segment: string): string {
  if (/^[\w.~-]*$/.test(segment)) return segment;
  return safeDecode(segment)
    .normalize()
    .replace(/[%/\n]/g, encodeURIComponent);
}
