import { errors } from "#domain/fixed-names.ts";
import { isPagePath } from "#domain/routing/path.ts";
import { encodeForm, on } from "../page/dom.ts";
import { dispatch, saveInHistory, page, setPage } from "../page/state.ts";
import { fetchDeployedBuild, loadPage, loadShared, type LoadedPage } from "./loader.ts";
import { setRouter, type NavigateOptions } from "./navigate.ts";
import { forgetPrefetched, prefetch, takePrefetched } from "./prefetch.ts";
import { scrollAndFocus, swapInPlace, swapPage } from "./swap.ts";

const SLOW_LOAD = 1000;
const HOVER_INTENT = 65;
const SCROLL_SAVE_DELAY = 100;
const MAX_REDIRECTS = 3;

interface Navigation extends NavigateOptions {
  /** Back or Forward, so the address has already changed. */
  isTraversal?: boolean;
}

let pending: AbortController | undefined;
/** The path and query of the page on screen. */
let shown = "";
/** Set when this script must not swap pages any more, so that the next click is a full load. */
let isOutdated = false;

const pathAndQuery = ({ pathname, search }: URL | Location): string => pathname + search;

export function markOutdated(): void {
  isOutdated = true;
}

/** Files, hand-offs to apps and stores, and addresses with a token always get a full load. */
function isSwappable(url: URL): boolean {
  const isPage =
    url.origin === location.origin &&
    isPagePath(url.pathname) &&
    !/\.\w+$|\/redirect\/?$/.test(url.pathname);
  return isPage && !isOutdated && !page().isPrivate && !/[?&](token|preview)=/.test(url.search);
}

function loadInFull(url: URL, { replace, isTraversal }: Navigation): void {
  // Assigning the current address would only scroll if it has a fragment.
  if (url.href === location.href) location.reload();
  else if (replace || isTraversal) location.replace(url);
  else location.assign(url);
}

/** Follows the edge's redirects, and gives the page that they end on if it can be swapped in. */
async function followRedirects(start: URL, signal: AbortSignal): Promise<[URL, LoadedPage?]> {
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

async function go(address: string, navigation: Navigation = {}): Promise<void> {
  pending?.abort();
  const { signal } = (pending = new AbortController());
  const requested = new URL(address, location.href);
  const root = document.documentElement;
  const slow = setTimeout(() => {
    root.toggleAttribute("data-loading", true);
    dispatch("site:delayed-load", { path: requested.pathname });
  }, SLOW_LOAD);
  const stopIndicator = (): void => {
    clearTimeout(slow);
    root.toggleAttribute("data-loading", false);
  };
  signal.addEventListener("abort", stopIndicator);

  try {
    const [url, loaded] = await followRedirects(requested, signal);
    if (!signal.aborted && !(loaded && (await showPage(url, loaded, navigation, signal))))
      loadInFull(url, navigation);
  } catch {
    if (signal.aborted) return;
    console.warn(errors.pageResourcesMissing(requested.pathname));
    loadInFull(requested, navigation);
  }
  if (!signal.aborted) stopIndicator();
}

/** Swaps the page in. Gives false when it belongs to another build or language. */
async function showPage(
  url: URL,
  { data, receivedAt }: LoadedPage,
  navigation: Navigation,
  signal: AbortSignal,
): Promise<boolean> {
  const { result, matchPath, componentChunkName: template, webpackCompilationHash: build } = data;
  if (result.kind !== "page" || build !== page().build || result.state.prefix !== page().prefix)
    return false;
  const [shared = page().shared] = data.staticQueryHashes;
  const sharedMarkup = shared === page().shared ? undefined : await loadShared(shared, signal);
  if (signal.aborted) return true;

  // Show the canonical path, without a trailing slash. A missing page keeps the requested one.
  if (template !== "not-found") url.pathname = data.path;
  const isInPlace = navigation.keepScroll && url.pathname === location.pathname;
  const restoredTop: number | undefined = navigation.isTraversal ? history.state?.top : undefined;
  if (navigation.isTraversal || navigation.replace || url.href === location.href) {
    history.replaceState(history.state, "", url);
  } else {
    saveInHistory({ top: scrollY });
    history.pushState({}, "", url);
  }
  shown = pathAndQuery(url);
  if (isInPlace) swapInPlace(result.markup);
  else swapPage(result.markup, sharedMarkup);
  setPage(
    { ...result.state, build, template, matchPath, shared: isInPlace ? page().shared : shared },
    receivedAt,
  );
  if (!isInPlace) scrollAndFocus(restoredTop);
  dispatch("site:page");
  return true;
}

function findSwappableUrl(link: HTMLAnchorElement): URL | undefined {
  const url = new URL(link.href);
  return !link.target && !link.hasAttribute("download") && isSwappable(url) ? url : undefined;
}

function listenToLinks(): void {
  on<"click", HTMLAnchorElement>("click", "a[href]", (link, event) => {
    const { defaultPrevented, button, metaKey, ctrlKey, shiftKey, altKey } = event;
    if (defaultPrevented || button || metaKey || ctrlKey || shiftKey || altKey) return;
    // Any click cancels a pending navigation, even one that the browser handles itself.
    pending?.abort();
    const url = findSwappableUrl(link);
    const keepScroll = link.hasAttribute("data-keep-scroll");
    saveInHistory({ top: scrollY });
    if (!url) return;
    event.preventDefault();
    // A link to a fragment of this page keeps the query, so that switches and forms stay as set.
    if (url.hash && !keepScroll && [shown, shown.split("?")[0]].includes(pathAndQuery(url)))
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
      const url = type !== "pointerout" && findSwappableUrl(link);
      if (url) intent = window.setTimeout(() => prefetch(url), HOVER_INTENT);
    });
  }
  addEventListener("click", () => clearTimeout(intent));
}

export function startRouter(): void {
  shown = pathAndQuery(location);
  setRouter(go);
  listenToLinks();

  // Restore the scroll position ourselves, as the browser would do it before the page is swapped
  // in. Hand it back on leaving, so that it works across a full load.
  addEventListener("pageshow", () => void setTimeout(() => (history.scrollRestoration = "manual")));
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
  // Handing back affects only the last history entry, so a full load of an earlier one is restored
  // here. The first frame is the earliest moment at which the stylesheet has loaded.
  const { top } = history.state;
  if (history.scrollRestoration === "manual" && top) requestAnimationFrame(() => scrollTo(0, top));
  let saving: number | undefined;
  addEventListener("scroll", () => {
    clearTimeout(saving);
    saving = window.setTimeout(
      () => shown === pathAndQuery(location) && saveInHistory({ top: scrollY }),
      SCROLL_SAVE_DELAY,
    );
  });
  addEventListener("popstate", ({ state }) => {
    clearTimeout(saving);
    pending?.abort();
    if (pathAndQuery(location) !== shown) void go(location.href, { isTraversal: true });
    else if (state?.top !== undefined) scrollTo(0, state.top);
  });

  addEventListener("vite:preloadError", markOutdated);
  document.addEventListener("visibilitychange", () => {
    // Another tab may have changed the currency or the language meanwhile.
    forgetPrefetched();
    if (!document.hidden)
      fetchDeployedBuild().then(
        (build) => build !== page().build && markOutdated(),
        () => {},
      );
  });
}
