import { BoundedCache } from "#domain/bounded-cache.ts";
import type { Documents } from "#domain/config/documents.ts";
import { CookieJar, type CookieScope } from "#domain/cookies/jar.ts";
import { resolveCookieScope } from "#domain/cookies/scope.ts";
import type { Exchange } from "../exchange.ts";

export interface Cookies {
  jar: CookieJar;
  scope: CookieScope;
  /** The Set-Cookie headers that the jar has written. */
  lines: string[];
}

const scopes = new BoundedCache<CookieScope>(32);

export function cookiesOf(
  { request, url, production }: Exchange,
  config: Pick<Documents, "site" | "consent">,
  header = request.headers.get("Cookie") ?? "",
): Cookies {
  const { cookieDomain } = config.site;
  const scope = scopes.remember(`${url.origin} ${cookieDomain}`, () =>
    resolveCookieScope(url, cookieDomain),
  );
  const lines: string[] = [];
  const medium = {
    read: (): string => header,
    write: (line: string): void => void lines.push(line),
    warn: (message: string): void => (production ? undefined : console.warn(message)),
  };
  return { jar: new CookieJar(medium, scope, config.consent.cookies), scope, lines };
}
