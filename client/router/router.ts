import { errors } from "#domain/fixed-names.ts";
import { isPagePath } from "#domain/routing/path.ts";
import { onConsent } from "../consent/store.ts";
import { encodeForm, on } from "../dom.ts";
import { announce, keepInHistory, page, setPage } from "../page.ts";
import { deployedBuild, loadPage, loadShared, type Loaded } from "./loader.ts";
import { setRouter, type NavigateOptions } from "./navigate.ts";
import { forgetPrefetched, prefetch, takePrefetched } from "./prefetch.ts";
import { arrive, swapInPlace, swapPage } from "./swap.ts";

const SLOW_LOAD = 1000;
const HOVER_INTENT = 65;
const SCROLL_SAVE_DELAY = 100;
const MAX_REDIRECTS = 3;

interface Journey extends NavigateOptions {
  /** Back or Forward, so the address has already changed. */
  isTraversal?: boolean;
}

let underway: AbortController | undefined;
/** The path and query of the page on screen. */
let shown = "";
/** A newer build is deployed, so this script must make way at the next click. */
let isOutdated = false;

const addressOf = ({ pathname, search }: URL | Location): string => pathname + search;

export function markOutdated(): void {
  isOutdated = true;
}

/** Files, hand-offs and addresses with a token are the browser's business. */
function isSwappable(url: URL): boolean {
  const isPage =
    url.origin === location.origin &&
    isPagePath(url.pathname) &&
    !/\.\w+$|\/redirect\/?$/.test(url.pathname);
  return isPage && !isOutdated && !page().isPrivate && !/[?&](token|preview)=/.test(url.search);
}

function loadInFull(url: URL, { replace, isTraversal }: Journey): void {
  // Going to the current address with a fragment would only scroll.
  if (url.href === location.href) location.reload();
  else if (replace || isTraversal) location.replace(url);
  else location.assign(url);
}

/** Follows the edge's redirects, and gives the page that they end on if it can be swapped in. */
async function resolve(start: URL, signal: AbortSignal): Promise<[URL, Loaded?]> {
  let url = start;
  for (let hop = 0; hop < MAX_REDIRECTS && isSwappable(url); hop++) {
    const loaded = (await takePrefetched(url)) ?? (await loadPage(url, signal));
    if (loaded?.data.result.kind !== "redirect") return loaded ? [url, loaded] : [url];
    // The redirect may have stored a coupon.
    forgetPrefetched();
    const next = new URL(loaded.data.result.location, url);
    next.hash ||= url.hash;
    url = next;
  }
  return [url];
}

async function go(address: string, journey: Journey = {}): Promise<void> {
  underway?.abort();
  const { signal } = (underway = new AbortController());
  const asked = new URL(address, location.href);
  const root = document.documentElement;
  const slow = setTimeout(() => {
    root.toggleAttribute("data-loading", true);
    announce("site:delayed-load", { path: asked.pathname });
  }, SLOW_LOAD);
  const settle = (): void => {
    clearTimeout(slow);
    root.toggleAttribute("data-loading", false);
  };
  signal.addEventListener("abort", settle);

  try {
    const [url, loaded] = await resolve(asked, signal);
    if (!signal.aborted && !(loaded && (await show(url, loaded, journey, signal))))
      loadInFull(url, journey);
  } catch {
    if (signal.aborted) return;
    console.warn(errors.pageResourcesMissing(asked.pathname));
    loadInFull(asked, journey);
  }
  if (!signal.aborted) settle();
}

/** Swaps the page in. Gives false when it belongs to another build or language. */
async function show(
  url: URL,
  { data, receivedAt }: Loaded,
  journey: Journey,
  signal: AbortSignal,
): Promise<boolean> {
  const { result, matchPath, componentChunkName: template, webpackCompilationHash: build } = data;
  if (result.kind !== "page" || build !== page().build || result.state.prefix !== page().prefix)
    return false;
  const [shared = page().shared] = data.staticQueryHashes;
  const sharedMarkup = shared === page().shared ? undefined : await loadShared(shared, signal);
  if (signal.aborted) return true;

  // The address loses a trailing slash, as the edge would have it. A missing page keeps the one asked for.
  if (template !== "not-found") url.pathname = data.path;
  const isSwitch = journey.keepScroll && url.pathname === location.pathname;
  const restoredTop: number | undefined = journey.isTraversal ? history.state?.top : undefined;
  if (journey.isTraversal || journey.replace || url.href === location.href) {
    history.replaceState(history.state, "", url);
  } else {
    keepInHistory({ top: scrollY });
    history.pushState({}, "", url);
  }
  shown = addressOf(url);
  if (isSwitch) swapInPlace(result.markup);
  else swapPage(result.markup, sharedMarkup);
  setPage(
    { ...result.state, build, template, matchPath, shared: isSwitch ? page().shared : shared },
    receivedAt,
  );
  if (!isSwitch) arrive(restoredTop);
  announce("site:page");
  return true;
}

function swappableUrlOf(link: HTMLAnchorElement): URL | undefined {
  const url = new URL(link.href);
  return !link.target && !link.hasAttribute("download") && isSwappable(url) ? url : undefined;
}

function listenToLinks(): void {
  on<"click", HTMLAnchorElement>("click", "a[href]", (link, event) => {
    if (
      event.defaultPrevented ||
      event.button ||
      event.metaKey ||
      event.ctrlKey ||
      event.shiftKey ||
      event.altKey
    )
      return;
    // The last click wins, whatever it leads to.
    underway?.abort();
    const url = swappableUrlOf(link);
    const keepScroll = link.hasAttribute("data-keep-scroll");
    keepInHistory({ top: scrollY });
    if (!url) return;
    event.preventDefault();
    // A link to a part of this page keeps the query, and with it the switches and a half-filled form.
    if (url.hash && !keepScroll && [shown, shown.split("?")[0]].includes(addressOf(url)))
      location.assign(shown + url.hash);
    else void go(url.href, { keepScroll, replace: keepScroll });
  });
  on<"submit", HTMLFormElement>("submit", "main form:not([method])", (form, event) => {
    event.preventDefault();
    const url = Object.assign(new URL(form.action), { search: encodeForm(form).toString() });
    const keepScroll = form.hasAttribute("data-keep-scroll");
    void go(url.href, { keepScroll, replace: keepScroll });
  });

  let intent: number | undefined;
  for (const type of ["pointerover", "focusin", "pointerout"] as const) {
    on<typeof type, HTMLAnchorElement>(type, "a[href]", (link) => {
      clearTimeout(intent);
      const url = type !== "pointerout" && swappableUrlOf(link);
      if (url) intent = window.setTimeout(() => prefetch(url), HOVER_INTENT);
    });
  }
  addEventListener("click", () => clearTimeout(intent));
}

export function startRouter(): void {
  shown = addressOf(location);
  setRouter(go);
  listenToLinks();
  onConsent(forgetPrefetched);

  // The browser would restore the position before the page is there. Across a full load it still should.
  addEventListener("pageshow", () => void setTimeout(() => (history.scrollRestoration = "manual")));
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
  // That reaches only the entry that the visitor left from, and they may come back to an earlier one.
  // The first frame waits for the stylesheet, which this script does not.
  const { top } = history.state;
  if (history.scrollRestoration === "manual" && top) requestAnimationFrame(() => scrollTo(0, top));
  let saving: number | undefined;
  addEventListener("scroll", () => {
    clearTimeout(saving);
    saving = window.setTimeout(
      () => shown === addressOf(location) && keepInHistory({ top: scrollY }),
      SCROLL_SAVE_DELAY,
    );
  });
  addEventListener("popstate", ({ state }) => {
    clearTimeout(saving);
    underway?.abort();
    if (addressOf(location) !== shown) void go(location.href, { isTraversal: true });
    else if (state?.top !== undefined) scrollTo(0, state.top);
  });

  addEventListener("vite:preloadError", markOutdated);
  document.addEventListener("visibilitychange", () => {
    // Another tab may have changed the currency or the language meanwhile.
    forgetPrefetched();
    if (!document.hidden)
      deployedBuild().then(
        (build) => build !== page().build && markOutdated(),
        () => {},
      );
  });
}
