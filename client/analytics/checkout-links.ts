import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import { ATTRIBUTION_PARAMETERS, readAttribution } from "#domain/pricing/checkout.ts";
import { consent, onConsent } from "../consent/store.ts";
import { cookies } from "../page/cookies.ts";
import { all } from "../page/dom.ts";
import { onEachPage } from "../page/state.ts";

/** The attribution that this visit began with. It is held only in memory, which needs no consent. */
const arrival = new URLSearchParams();

export function editCheckoutLinks(edit: (query: URLSearchParams) => void): void {
  for (const link of all<HTMLAnchorElement>(`[data-track-target=${CHECKOUT_TARGET}]`)) {
    const url = new URL(link.href);
    edit(url.searchParams);
    link.href = url.href;
  }
}

/** The Worker cannot know of a later consent choice, or of the page that the visitor landed on. */
function updateAttribution(): void {
  for (const [name, value] of new URLSearchParams(location.search))
    if (Object.hasOwn(ATTRIBUTION_PARAMETERS, name)) arrival.set(name, value);
  const allowed = readAttribution(arrival, cookies().get("FPGCLAW"), consent());
  editCheckoutLinks((query) => {
    for (const name of [...arrival.keys(), "gclid"]) query.delete(name);
    for (const [name, value] of allowed) query.set(name, value);
  });
}

export function startCheckoutLinks(): void {
  onEachPage(updateAttribution);
  onConsent(updateAttribution);
}
