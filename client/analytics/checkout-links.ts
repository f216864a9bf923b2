import {
  ATTRIBUTION_PARAMETERS,
  keepAttribution,
  readAttribution,
} from "#domain/analytics/attribution.ts";
import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import { consent, onConsent } from "../consent/store.ts";
import { cookies } from "../page/cookies.ts";
import { all } from "../page/dom.ts";
import { onEachPage } from "../page/state.ts";

/** The query that the visitor arrived with. It waits in memory, which needs no consent, for their answer. */
let arrival = new URLSearchParams();
/** What this script or the Worker may have put on the links. The checkout's own parameters stay. */
const added = new Set(["gclid"]);

export function editCheckoutLinks(edit: (query: URLSearchParams) => void): void {
  for (const link of all<HTMLAnchorElement>(`[data-track-target=${CHECKOUT_TARGET}]`)) {
    const url = new URL(link.href);
    edit(url.searchParams);
    link.href = url.href;
  }
}

/** The Worker cannot know of a consent choice that is made after it has rendered the page. */
function updateAttribution(): void {
  const query = new URLSearchParams(location.search);
  if (ATTRIBUTION_PARAMETERS.some((name) => query.get(name))) arrival = query;
  keepAttribution(arrival, cookies(), consent());
  const allowed = readAttribution(arrival, cookies(), consent());
  if (consent().status !== "ignored") arrival = new URLSearchParams();
  for (const [name] of allowed) added.add(name);
  editCheckoutLinks((link) => {
    for (const name of added) link.delete(name);
    for (const [name, value] of allowed) link.set(name, value);
  });
}

export function startCheckoutLinks(): void {
  onEachPage(updateAttribution);
  onConsent(updateAttribution);
}
