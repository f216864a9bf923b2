import { encodeConsent } from "#domain/consent/codec.ts";
import type { ConsentPolicy, ResolvedConsent } from "#domain/consent/resolve.ts";
import {
  CATEGORIES,
  choiceToConsent,
  grants,
  IGNORED,
  type Choice,
} from "#domain/consent/settings.ts";
import { readConsent, reconcileConsent, storeChoice } from "#domain/cookies/consent.ts";
import { CONSENT_PATH } from "#domain/routing/addresses.ts";
import { cookies } from "../cookies.ts";
import { post } from "../dom.ts";
import { announce, onEachPage, page } from "../page.ts";

const SETTLE_DELAY = 20;
const EVENT_PREFIXES = {
  functionality: "functionality",
  analytics: "analytics",
  advertising: "ad",
};

let current: ResolvedConsent = IGNORED;
let isKnown = false;
let settling: number | undefined;
let saving: AbortController | undefined;
/** This tab's choices, in order, until the Worker has answered the last. */
let unsaved: ResolvedConsent[] = [];
let otherTabs: BroadcastChannel | undefined;
const listeners = new Set<() => void>();

export function consent(): ResolvedConsent {
  return current;
}

export function policy(): ConsentPolicy {
  const served = page().consent.policy;
  return {
    ...served,
    gpc:
      served.gpc ||
      ("globalPrivacyControl" in navigator && navigator.globalPrivacyControl === true),
  };
}

/** Hears of the first consent and of each change. Gives the function that stops it. */
export function onConsent(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The answer to an earlier choice can set its cookie in the moment before it is called off. */
function inForce(): ResolvedConsent {
  const stored = readConsent(cookies(), policy());
  const isOwn = unsaved.some((choice) => encodeConsent(choice) === encodeConsent(stored));
  return (isOwn && unsaved.at(-1)) || stored;
}

/** Reads the consent afresh, and tells everyone if that is news. */
function sync(isOwnChoice = false): void {
  const next = inForce();
  const isNews =
    isOwnChoice ||
    !isKnown ||
    encodeConsent(next) !== encodeConsent(current) ||
    !next.choice !== !current.choice;
  // A first page without an answer has nothing to tell. A grant that lapses has.
  const isTold = isKnown || next.status !== "ignored";
  [current, isKnown] = [next, true];

  // Tags react to the same events, so their cookies are swept once they have had their say.
  // Even without news: a tag may have written one as its page was left.
  clearTimeout(settling);
  settling = window.setTimeout(() => cookies().removeDenied(inForce()), SETTLE_DELAY);
  if (!isNews) return;
  for (const listener of listeners) listener();
  if (!isTold) return;
  for (const category of CATEGORIES)
    announce(
      `consent.${EVENT_PREFIXES[category]}_${grants(current, category) ? "granted" : "denied"}`,
    );
}

/** Takes effect at once. The Worker then stores it for longer than a script can, and records it. */
export function choose(choice: Choice, selected: readonly string[] = []): void {
  const { gpc, revision } = policy();
  const chosen = { ...choiceToConsent(choice, selected, gpc), choice: { revision } };
  const store = (): void => storeChoice(cookies(), chosen, chosen.choice, page().consent.days);
  // An earlier answer that arrived late would put the earlier choice back.
  saving?.abort();
  saving = new AbortController();
  unsaved.push(chosen);
  const { signal } = saving;
  store();
  sync(true);
  otherTabs?.postMessage(null);

  const granted = CATEGORIES.filter((category) => grants(chosen, category));
  const body = new URLSearchParams([
    ["choice", choice === "accept" && gpc ? "selection" : choice],
    ...granted.map((category) => [category, "on"]),
  ]);
  const finish = (isSaved: boolean): void => {
    if (unsaved.at(-1) !== chosen) return;
    if (!isSaved && inForce() === chosen) store();
    unsaved = [];
    sync();
  };
  post(CONSENT_PATH, body, { signal, keepalive: true }).then(
    ({ ok }) => finish(ok),
    () => finish(false),
  );
}

export function startConsent(): void {
  onEachPage(() => sync());
  // Otherwise an offline copy, which may predate the visitor's choice, could write over it.
  if (current.choice || navigator.onLine) reconcileConsent(cookies(), current, page().consent.days);

  // An open channel would keep the page out of the back/forward cache.
  const listen = (): void => {
    otherTabs = new BroadcastChannel("consent");
    otherTabs.addEventListener("message", () => {
      saving?.abort();
      unsaved = [];
      sync();
      // Another process's cookie can take a moment to show here.
      setTimeout(() => sync(), 200);
    });
  };
  listen();
  addEventListener("pagehide", () => {
    otherTabs?.close();
    otherTabs = undefined;
    // If this page is restored, the visitor may have chosen again on another.
    unsaved = [];
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) listen();
    sync();
  });
  // A sister site on another subdomain shares the cookie, but not the channel.
  document.addEventListener("visibilitychange", () => sync());
}
