import { redactAddress } from "#domain/analytics/redact-address.ts";
import { page } from "../page/state.ts";
import { pathAndQuery, showAddress, shown } from "../router/history.ts";

/** A script reads the address and the referrer by itself, so personal parameters leave both. */
export function cleanAddresses(): void {
  const url = Object.assign(new URL(redactAddress(location.href, page().personal)), {
    hash: location.hash,
  });
  if (url.search !== location.search) {
    if (shown.rendered === shown.address) shown.rendered = pathAndQuery(url);
    showAddress(url);
  }
  const value = redactAddress(document.referrer, page().personal);
  if (value !== document.referrer) Object.defineProperty(document, "referrer", { value });
}
