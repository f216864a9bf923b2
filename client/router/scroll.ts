import { saveInHistory } from "../page/state.ts";
import { shown } from "./history.ts";

const SAVE_DELAY = 100;

/** Restores the scroll position in the browser's place, which would do it before the page is swapped in. */
export function startScrollRestoration(): void {
  addEventListener("pageshow", () => void setTimeout(() => (history.scrollRestoration = "manual")));
  // Hand it back on leaving, so that it works across a full load.
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
  // Handing back affects only the last history entry, so a full load of an earlier one is restored
  // here. The first frame is the earliest moment at which the stylesheet has loaded.
  const { top } = history.state;
  if (history.scrollRestoration === "manual" && top) requestAnimationFrame(() => scrollTo(0, top));

  let saving: number | undefined;
  addEventListener("scroll", () => {
    clearTimeout(saving);
    saving = window.setTimeout(
      () => history.state?.key === shown.key && saveInHistory({ top: scrollY }),
      SAVE_DELAY,
    );
  });
  addEventListener("popstate", () => clearTimeout(saving));
}
