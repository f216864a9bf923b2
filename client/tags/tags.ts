import { CHECKOUT_TARGET } from "#domain/analytics/events.ts";
import { CATEGORIES, grants, type Category } from "#domain/consent/settings.ts";
import { consent, onConsent } from "../consent/store.ts";
import { on } from "../page/dom.ts";
import { dispatch, page } from "../page/state.ts";
import { markOutdated } from "../router/router.ts";
import { cleanAddresses } from "./addresses.ts";
import { cutOff } from "./cut-off.ts";
import { googleLoaders } from "./google.ts";
import type { Loader, RunningTag } from "./loader.ts";
import { ownLoaders } from "./own.ts";

const running = new Map<Loader, RunningTag>();
/** The path that each tag last heard of. A tag reports the page that it starts on by itself. */
const reported = new Map<RunningTag, string>();
/** Every category that was granted while a script ran. */
const heard = new Set<Category>();
let isCutOff = false;
let lastPath = location.pathname;

const isGranted = (category: Category): boolean => grants(consent(), category);
const isAllowed = ({ categories }: Loader): boolean => categories.some(isGranted);

/** Only those whose category is still granted. */
function eachRunning(tell: (tag: RunningTag) => void): void {
  for (const [loader, tag] of running) if (isAllowed(loader)) tell(tag);
}

function followConsent(loaders: readonly Loader[]): void {
  const withdrawn = [...running].filter(([loader]) => !isAllowed(loader));
  for (const [loader, tag] of withdrawn) {
    tag.stop?.();
    // An image leaves nothing behind, so a new grant starts it afresh.
    if (loader.kind === "image") running.delete(loader);
  }
  // A script cannot be unloaded, and a container may have started others under the lost category.
  if (![...heard].every(isGranted)) markOutdated();
  if (!isCutOff && withdrawn.some(([{ kind }]) => kind === "script")) {
    isCutOff = true;
    cutOff();
  }

  for (const loader of loaders.filter((one) => isAllowed(one) && !running.has(one))) {
    if (isCutOff) break;
    if (loader.kind === "script") cleanAddresses();
    const tag = loader.start();
    running.set(loader, tag);
    reported.set(tag, location.pathname);
  }
  if ([...running.keys()].some(({ kind }) => kind !== "image"))
    for (const category of CATEGORIES.filter(isGranted)) heard.add(category);
}

function sendPageView(isRestored: boolean): void {
  if ([...running.keys()].some(({ kind }) => kind === "script")) cleanAddresses();
  if (lastPath === location.pathname && !isRestored) return;
  lastPath = location.pathname;
  eachRunning((tag) => {
    if (reported.get(tag) !== lastPath) tag.pageView?.(isRestored);
    reported.set(tag, lastPath);
  });
  dispatch("site:page-view", { path: lastPath });
}

/** Runs each tag while its category is granted. A change of the tags makes the next page a full load. */
export function startTags(): void {
  const loaders = [...googleLoaders(page()), ...ownLoaders(page())];
  onConsent(() => followConsent(loaders));
  followConsent(loaders);

  addEventListener("site:page", () => sendPageView(false));
  addEventListener("pagehide", () => reported.clear());
  addEventListener("pageshow", ({ persisted }) => persisted && sendPageView(true));
  addEventListener("site:form-sent", (event) => {
    if (event instanceof CustomEvent && event.detail !== "unsubscribe")
      eachRunning((tag) => tag.convert?.("lead"));
  });
  on("click", `[data-track-target=${CHECKOUT_TARGET}]`, () =>
    eachRunning((tag) => tag.convert?.("checkout")),
  );
}
