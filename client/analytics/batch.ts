import { MAX_BATCH_SIZE, type CountedEvent } from "#domain/analytics/events.ts";
import { grants } from "#domain/consent/settings.ts";
import { EVENTS_PATH } from "#domain/routing/addresses.ts";
import { consent } from "../consent/store.ts";

const BATCH_DELAY = 5000;

let events: CountedEvent[] = [];
let timer: number | undefined;

function flush(): void {
  clearTimeout(timer);
  // Consent may have been withdrawn while the batch waited.
  if (events.length > 0 && grants(consent(), "analytics"))
    navigator.sendBeacon(EVENTS_PATH, JSON.stringify({ events }));
  events = [];
}

/** Adds an event to the next batch for the site's own counts. */
export function addToBatch(event: CountedEvent): void {
  // A hidden tab may be closed without another event, so it waits only for this task's end.
  if (events.push(event) === 1) timer = window.setTimeout(flush, document.hidden ? 0 : BATCH_DELAY);
  // An event with a target is a click that leaves the site, so it cannot wait.
  if (events.length === MAX_BATCH_SIZE || event.target) flush();
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
