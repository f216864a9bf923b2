import { grants } from "#domain/consent/settings.ts";
import type { PageState } from "#domain/page-data/page-state.ts";
import { consent, onConsent } from "../consent/store.ts";
import { cookies } from "../page/cookies.ts";
import { create } from "../page/dom.ts";
import { afterLoad } from "../page/state.ts";

/** Both the key in local storage and the cookie that marks it as fresh. */
const CACHE = "fontsCssCache";

function supportsWoff2(): boolean {
  return (
    CSS.supports("font-format(woff2)") ||
    ("FontFace" in window && !CSS.supports("font-format(woff)"))
  );
}

function addLink(href: string): void {
  document.head.append(create("link", { rel: "stylesheet", href }));
}

function addStyle(textContent: string): void {
  document.head.append(create("style", { id: "cached-fonts", textContent }));
}

/** What is cached for this address. It throws where local storage is unavailable. */
function readCache(address: string): string | undefined {
  const [source, ...lines] = (localStorage.getItem(CACHE) ?? "").split("\n");
  return source === address && cookies().get(CACHE) ? lines.join("\n") : undefined;
}

function clearIfDenied(): void {
  if (!grants(consent(), "functionality")) localStorage.removeItem(CACHE);
}

/** Loads the configured stylesheet, and keeps it in local storage where the visitor allows that. */
export async function loadFonts({ woff2, woff }: NonNullable<PageState["fonts"]>): Promise<void> {
  const address = supportsWoff2() ? woff2 : woff;
  try {
    clearIfDenied();
    const cached = readCache(address);
    onConsent(clearIfDenied);
    if (cached) return addStyle(cached);
  } catch {
    return afterLoad(() => addLink(address));
  }

  try {
    const response = await fetch(address);
    if (response.status !== 200) return addLink(address);
    // Make addresses absolute, since a style element resolves them against the page.
    const css = (await response.text()).replace(
      /url\(\s*(["']?)(?!data:)([^"')]+)\1\s*\)/g,
      (_, _quote, file: string) => `url("${new URL(file, address)}")`,
    );
    if (cookies().setIfAllowed(consent(), CACHE, "true"))
      localStorage.setItem(CACHE, `${address}\n${css}`);
    addStyle(css);
  } catch {
    addLink(address);
  }
}
