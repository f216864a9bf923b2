import { encodeForm, isPlainClick, on } from "../page/dom.ts";
import { saveInHistory } from "../page/state.ts";
import { pathAndQuery, shown } from "./history.ts";
import { prefetch } from "./prefetch.ts";
import { cancelNavigation, go, isSwappable } from "./router.ts";

const HOVER_INTENT = 65;

function findSwappableUrl(link: HTMLAnchorElement): URL | undefined {
  const url = new URL(link.href);
  return !link.target && !link.hasAttribute("download") && isSwappable(url) ? url : undefined;
}

/** Hands clicks on links, and search forms, to the router. The switches of the plans have their own script. */
export function startLinks(): void {
  on<"click", HTMLAnchorElement>("click", "a[href]:not([data-keep-scroll])", (link, event) => {
    if (!isPlainClick(event)) return;
    // Any click cancels a pending navigation, even one that the browser handles itself.
    cancelNavigation();
    const url = findSwappableUrl(link);
    saveInHistory({ top: scrollY });
    if (!url) return;
    event.preventDefault();
    // A link to a fragment of this page keeps the query, so that switches and forms stay as set.
    const { address } = shown;
    if (url.hash && [address, address.split("?")[0]].includes(pathAndQuery(url)))
      location.assign(address + url.hash);
    else void go(url.href);
  });
  on<"submit", HTMLFormElement>("submit", "main form:not([method], [data-live])", (form, event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    void go(Object.assign(new URL(form.action), { search: encodeForm(form).toString() }).href);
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
