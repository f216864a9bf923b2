import { redactAddress } from "#domain/analytics/redact-address.ts";
import { loadScript } from "../dom.ts";
import { page } from "../page.ts";
import { markOutdated } from "../router/router.ts";
import { gtag, pushToDataLayer } from "./data-layer.ts";

let isLoaded = false;

/** The first contact with a third party. It is called only once the visitor has agreed. */
export function loadTags(): void {
  const { tags } = page();
  if (isLoaded || !tags) return;
  isLoaded = true;
  const { origin, managerId, analyticsId, cookieDomain, linkerDomains } = tags;
  // The tag would otherwise read both addresses itself, personal parameters and all.
  gtag("set", {
    page_location: redactAddress(location.href),
    page_referrer: redactAddress(document.referrer),
  });
  gtag("set", "linker", { domains: linkerDomains, accept_incoming: true });

  if (analyticsId) {
    gtag("js", new Date());
    gtag("config", analyticsId, {
      send_page_view: false,
      linker: { domains: linkerDomains, accept_incoming: true },
      ...(cookieDomain && { cookie_domain: cookieDomain }),
    });
    loadScript(`${origin}/gtag/js?id=${analyticsId}`);
  }
  if (managerId) {
    pushToDataLayer({ "gtm.start": Date.now(), event: "gtm.js" });
    loadScript(`${origin}/gtm.js?id=${managerId}`);
  }
}

/** A script cannot be unloaded, and would watch every page swapped in. So the next one loads in full. */
export function leaveTags(): void {
  if (isLoaded) markOutdated();
}
