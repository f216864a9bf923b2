import type { PageMarkup, SharedMarkup } from "#domain/page-data/page-state.ts";
import { safeDecode } from "#domain/routing/path.ts";
import { all, create, parseMarkup } from "../page/dom.ts";

export function parsePart(html: string): DocumentFragment {
  const fragment = parseMarkup(html);
  // A template parses as if scripts were off, so `noscript` content would become real elements.
  for (const fallback of all("noscript", fragment)) fallback.remove();
  return fragment;
}

function fill(selector: string, html: string): void {
  document.querySelector(selector)?.replaceChildren(parsePart(html));
}

/** The nodes that differ from page to page. */
export type PageNodes = Record<keyof PageMarkup, Node[]>;

export function parsePage({ head, notices, main }: PageMarkup): PageNodes {
  return { head: [parsePart(head)], notices: [parsePart(notices)], main: [parsePart(main)] };
}

/** Puts a page on screen, and gives the one that it replaced. */
export function swapPage({ head, notices, main }: PageNodes): PageNodes {
  const old = {
    head: all("[data-head]"),
    notices: all("#notices > :not(dialog)"),
    main: all("#main"),
  };
  for (const element of old.head) element.remove();
  document.head.append(...head);
  document.querySelector("#notices")?.replaceChildren(...notices);
  old.main[0]?.replaceWith(...main);
  return old;
}

export function swapShared({ header, footer }: SharedMarkup): void {
  fill(".header", header);
  fill("#footer-links", footer);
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
