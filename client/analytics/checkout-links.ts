import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import { ATTRIBUTION_PARAMETERS, readAttribution } from "#domain/pricing/checkout.ts";
import { consent, onConsent } from "../consent/store.ts";
import { cookies } from "../cookies.ts";
import { all } from "../dom.ts";
import { onEachPage } from "../page.ts";

/** How this visit began. It is held in memory alone, so it needs no consent to keep. */
const arrival = new URLSearchParams();

/** The server's links know neither of a later choice nor of the page that the visitor landed on. */
function updateLinks(): void {
  const names = Object.keys(ATTRIBUTION_PARAMETERS);
  for (const [name, value] of new URLSearchParams(location.search))
    if (names.includes(name)) arrival.set(name, value);
  const allowed = readAttribution(arrival, cookies().get("FPGCLAW"), consent());
  for (const link of all<HTMLAnchorElement>(`[data-track-target=${CHECKOUT_TARGET}]`)) {
    const url = new URL(link.href);
    for (const name of names)
      if (arrival.has(name) || name === "gclid") url.searchParams.delete(name);
    for (const [name, value] of allowed) url.searchParams.set(name, value);
    link.href = url.href;
  }
}

export function startCheckoutLinks(): void {
  onEachPage(updateLinks);
  onConsent(updateLinks);
}
