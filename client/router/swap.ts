import type { PageMarkup, SharedMarkup } from "#domain/page-data/page-state.ts";
import { safeDecode } from "#domain/routing/path.ts";
import { all, create, parseMarkup } from "../page/dom.ts";

function parsePart(html: string): DocumentFragment {
  const fragment = parseMarkup(html);
  // A template parses as if scripts were off, so `noscript` content would become real elements.
  for (const fallback of all("noscript", fragment)) fallback.remove();
  return fragment;
}

function fill(selector: string, html: string): void {
  document.querySelector(selector)?.replaceChildren(parsePart(html));
}

export function swapPage(
  { head, notices, main }: PageMarkup,
  shared: SharedMarkup | undefined,
): void {
  for (const element of all("[data-head]")) element.remove();
  document.head.append(parsePart(head));
  fill("#notices", notices);
  document.querySelector("#main")?.replaceWith(parsePart(main));
  if (!shared) return;
  fill(".header", shared.header);
  fill("#footer-links", shared.footer);
}

/** Replaces only prices and notices, so that a half-filled form and the focus stay. */
export function swapInPlace({ notices, main }: PageMarkup): void {
  const focused = document.activeElement;
  const fresh = all("[data-replaceable]", parsePart(main));
  for (const [at, part] of all("[data-replaceable]").entries()) part.replaceWith(fresh[at] ?? "");
  fill("#notices", notices);
  if (!focused || focused.isConnected) return;

  const counterpart =
    document.getElementById(focused.id) ??
    all("main a").find((link) => link.textContent === focused.textContent);
  // Put the focused input itself back, since the visitor may be typing in it.
  if (focused instanceof HTMLInputElement) counterpart?.replaceWith(focused);
  (focused instanceof HTMLInputElement ? focused : counterpart)?.focus({ preventScroll: true });
}

/** Scrolls and focuses as a page load would, and reads the title to a screen reader. */
export function scrollAndFocus(top: number | undefined): void {
  const target = document.getElementById(safeDecode(location.hash.slice(1)));
  if (top === undefined && target) target.scrollIntoView();
  else scrollTo(0, top ?? 0);

  const start = target ?? document.querySelector<HTMLElement>("#main");
  if (start && start.tabIndex < 0) start.tabIndex = -1;
  start?.focus({ preventScroll: true });
  announcer.textContent = document.title;
}

const announcer = create("p", { id: "announcer", className: "unseen", ariaLive: "assertive" });
document.body.append(announcer);
