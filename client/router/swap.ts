import type { PageMarkup, SharedMarkup } from "#domain/page-data/page-state.ts";
import { safeDecode } from "#domain/routing/path.ts";
import { all, parseMarkup } from "../dom.ts";

function parse(html: string): DocumentFragment {
  const fragment = parseMarkup(html);
  // A template parses as if scripts were off, which would bring their stand-ins to life.
  for (const standIn of all("noscript", fragment)) standIn.remove();
  return fragment;
}

function fill(selector: string, html: string): void {
  document.querySelector(selector)?.replaceChildren(parse(html));
}

export function swapPage(
  { head, notices, main }: PageMarkup,
  shared: SharedMarkup | undefined,
): void {
  for (const element of all("[data-head]")) element.remove();
  document.head.append(parse(head));
  fill("#notices", notices);
  document.querySelector("#main")?.replaceWith(parse(main));
  if (!shared) return;
  fill(".header", shared.header);
  fill("#footer-links", shared.footer);
}

/** Replaces only what a switch or a sale changes, so that a half-filled form and the focus stay. */
export function swapInPlace({ notices, main }: PageMarkup): void {
  const focused = document.activeElement;
  const fresh = all("[data-replaceable]", parse(main));
  for (const [at, part] of all("[data-replaceable]").entries()) part.replaceWith(fresh[at] ?? "");
  fill("#notices", notices);
  if (!focused || focused.isConnected) return;

  const twin =
    document.getElementById(focused.id) ??
    all("main a").find((link) => link.textContent === focused.textContent);
  // The visitor may be in the middle of typing.
  if (focused instanceof HTMLInputElement) twin?.replaceWith(focused);
  (focused instanceof HTMLInputElement ? focused : twin)?.focus({ preventScroll: true });
}

/** Puts the visitor where a page load would, and tells a screen reader of the new page. */
export function arrive(top: number | undefined): void {
  const target = document.getElementById(safeDecode(location.hash.slice(1)));
  if (top === undefined && target) target.scrollIntoView();
  else scrollTo(0, top ?? 0);

  const start = target ?? document.querySelector<HTMLElement>("#main");
  if (start && start.tabIndex < 0) start.tabIndex = -1;
  start?.focus({ preventScroll: true });
  announcer.textContent = document.title;
}

const announcer = document.body.appendChild(
  Object.assign(document.createElement("p"), {
    id: "announcer",
    className: "unseen",
    ariaLive: "assertive",
  }),
);
