import { getDomain } from "tldts";
import type { CookieScope } from "./jar.ts";

/**
 * Cookies go on the registrable domain, so that the checkout and the web app share them.
 * A configured domain counts only if the host lies under it: a browser would refuse any other.
 */
export function resolveCookieScope(url: URL, configured?: string): CookieScope {
  const host = url.hostname;
  const secure = url.protocol === "https:";
  const registrable = getDomain(host, { allowPrivateDomains: true });
  if (!registrable) return { domains: [], secure };

  const labels = host.split(".");
  const domains = labels
    .map((_, at) => labels.slice(at).join("."))
    .filter((domain) => domain.length >= registrable.length);
  if (configured && domains.includes(configured)) return { domains, parent: configured, secure };

  // Under a shared suffix such as workers.dev, the neighbouring hosts are other sites.
  const isSharedHost = registrable !== getDomain(host) || registrable.endsWith(".localhost");
  return { domains, parent: isSharedHost ? undefined : registrable, secure };
}
