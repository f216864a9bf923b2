import { grants, type Consent } from "../consent/settings.ts";
import { errors } from "../fixed-names.ts";
import { safeDecode } from "../routing/path.ts";
import { DAY, SECOND } from "../time.ts";
import { findCookie, MAX_COOKIE_LENGTH, type CookieEntry, type CookieName } from "./registry.ts";

/** Where the jar reads and writes: the request and response headers, or `document.cookie`. */
export interface CookieAccess {
  read(): string;
  write(line: string): void;
  warn(message: string): void;
}

export interface CookieScope {
  /** From the host up to its registrable domain. Empty where cookies can only be host-only. */
  domains: readonly string[];
  /** The domain that cookies are set on. */
  parent?: string | undefined;
  secure: boolean;
  /** Paths besides `/` under which a duplicate may be stored. */
  paths?: readonly string[];
}

export type Lifetime = "session" | { days: number } | { until: number; now: number };

type Name = CookieName | (string & {});

const MAX_LIFETIME = 400 * DAY;
/** Keeps the response headers small whatever the request holds. The next request removes more. */
const MAX_REMOVALS = 24;

/** All cookie access goes through this class, in the Worker and in the browser. */
export class CookieJar {
  readonly #access: CookieAccess;
  readonly #scope: CookieScope;
  readonly #extra: readonly CookieEntry[];
  #header = "";
  #pairs: [name: string, raw: string][] = [];

  constructor(access: CookieAccess, scope: CookieScope, extra: readonly CookieEntry[]) {
    this.#access = access;
    this.#scope = scope;
    this.#extra = extra;
  }

  /** A name can occur once for each domain and path. */
  all(name: Name): string[] {
    return this.#rawValues(name).map((raw) => safeDecode(raw.replace(/^"(.*)"$/, "$1")));
  }

  get(name: Name): string | undefined {
    return this.all(name)[0];
  }

  /** Whether there is exactly one such cookie, written as `set` would write it. */
  holdsOnly(name: Name, value: string): boolean {
    const raw = this.#rawValues(name);
    return raw.length === 1 && raw[0] === encodeValue(value);
  }

  /** Sets an essential cookie. */
  set(name: Name, value: string, lifetime?: Lifetime): void {
    this.setIfAllowed(undefined, name, value, lifetime);
  }

  /** Sets a cookie if `consent` grants its type, and says whether it did. */
  setIfAllowed(
    consent: Consent | undefined,
    name: Name,
    value: string,
    lifetime?: Lifetime,
  ): boolean {
    const { type, days, kind } = this.#entry(name);
    if (type !== "essential" && !(consent && grants(consent, type))) return false;

    const encoded = encodeValue(value);
    if (encoded.length > MAX_COOKIE_LENGTH) {
      this.#access.warn(errors.cookieCut(name, MAX_COOKIE_LENGTH));
    }
    const { parent, secure } = this.#scope;
    const scoping =
      kind === "staff" ? "; HttpOnly; SameSite=Strict" : `${formatDomain(parent)}; SameSite=Lax`;
    this.#removeCopies(name, true);
    this.#access.write(
      `${name}=${truncate(encoded)}; Path=/${formatExpiry(lifetime ?? (days ? { days } : "session"))}${scoping}${secure ? "; Secure" : ""}`,
    );
    return true;
  }

  /** Makes a cookie hold `value`, or removes it for none. It writes only when that is a change. */
  mirror(consent: Consent, name: Name, value: string | undefined, lifetime?: Lifetime): void {
    if (value === undefined) this.remove(name);
    else if (!this.holdsOnly(name, value)) this.setIfAllowed(consent, name, value, lifetime);
  }

  remove(name: Name): void {
    this.#removeCopies(name, false);
  }

  removeDenied(consent: Consent): void {
    const denied = [...new Set(this.#read().map(([name]) => name))].filter((name) => {
      const entry = findCookie(name, this.#extra);
      return entry && !grants(consent, entry.type);
    });
    for (const name of denied.slice(0, MAX_REMOVALS)) this.remove(name);
  }

  /**
   * A browser does not reveal the domain or path of a cookie, so expire it in every possible one.
   */
  #removeCopies(name: string, keepsOwnScope: boolean): void {
    if (this.#rawValues(name).length === 0) return;
    const { domains, parent, paths = [], secure } = this.#scope;
    for (const path of ["/", ...paths]) {
      for (const domain of [undefined, ...domains]) {
        if (keepsOwnScope && path === "/" && domain === parent) continue;
        this.#access.write(
          `${name}=; Path=${path}${formatDomain(domain)}; Max-Age=0${secure ? "; Secure" : ""}`,
        );
      }
    }
  }

  #entry(name: string): CookieEntry {
    const entry = findCookie(name, this.#extra);
    if (!entry) throw new Error(errors.unknownCookie(name));
    return entry;
  }

  #rawValues(name: string): string[] {
    this.#entry(name);
    return this.#read().flatMap(([found, raw]) => (found === name ? [raw] : []));
  }

  #read(): [name: string, raw: string][] {
    const header = this.#access.read();
    if (header !== this.#header) {
      this.#header = header;
      this.#pairs = header.split(";").flatMap((pair): [string, string][] => {
        const at = pair.indexOf("=");
        return at < 0 ? [] : [[pair.slice(0, at).trim(), pair.slice(at + 1).trim()]];
      });
    }
    return this.#pairs;
  }
}

/** Whether the value would be stored whole. */
export function fitsCookie(value: string): boolean {
  return encodeValue(value).length <= MAX_COOKIE_LENGTH;
}

/** Commas stay literal, which other readers of the consent cookie expect. */
function encodeValue(value: string): string {
  return encodeURIComponent(value.toWellFormed()).replaceAll("%2C", ",");
}

/** Cuts to the length limit between characters, never inside a percent escape. */
function truncate(encoded: string): string {
  let end = MAX_COOKIE_LENGTH;
  const isInside = (): boolean =>
    encoded.slice(end - 2, end).includes("%") || /^%[89AB]/.test(encoded.slice(end, end + 2));
  while (end < encoded.length && isInside()) end--;
  return encoded.slice(0, end);
}

function formatDomain(domain: string | undefined): string {
  return domain ? `; Domain=${domain}` : "";
}

function formatExpiry(lifetime: Lifetime): string {
  if (lifetime === "session") return "";
  const span = "days" in lifetime ? lifetime.days * DAY : lifetime.until - lifetime.now;
  // Max-Age, unlike Expires, is right on a device whose clock is wrong.
  return `; Max-Age=${Math.ceil(Math.min(span, MAX_LIFETIME) / SECOND)}`;
}
