import { redactAddress } from "#domain/analytics/redact-address.ts";
import { loadScript } from "../page/dom.ts";
import { page } from "../page/state.ts";
import { markOutdated } from "../router/router.ts";
import { gtag, pushToDataLayer } from "./data-layer.ts";

let isLoaded = false;

/** Contacts a third party, so it is called only once the visitor has agreed. */
export function loadTags(): void {
  const { tags } = page();
  if (isLoaded || !tags) return;
  isLoaded = true;
  const { origin, managerId, analyticsId, cookieDomain, linkerDomains } = tags;
  // Without these, the tag would read both addresses itself, personal parameters included.
  gtag("set", {
    page_location: redactAddress(location.href),
    page_referrer: redactAddress(document.referrer),
  });
  const linker = { domains: linkerDomains, accept_incoming: true };
  gtag("set", "linker", linker);

  if (analyticsId) {
    gtag("js", new Date());
    gtag("config", analyticsId, {
      send_page_view: false,
      linker,
      ...(cookieDomain && { cookie_domain: cookieDomain }),
    });
    loadScript(`${origin}/gtag/js`, { id: analyticsId });
  }
  if (managerId) {
    pushToDataLayer({ "gtm.start": Date.now(), event: "gtm.js" });
    loadScript(`${origin}/gtm.js`, { id: managerId });
  }
}

/** A loaded tag cannot be removed, so after a withdrawal the next page is loaded in full. */
export function discardTags(): void {
  if (isLoaded) markOutdated();
}
