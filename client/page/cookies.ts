import { CookieJar } from "#domain/cookies/jar.ts";
import { page } from "./state.ts";

/** Holds the cookies in memory during a signed preview, and where the browser refuses them. */
const remembered = new Map<string, string>();

function usesMemory(): boolean {
  return page().isPreview || !navigator.cookieEnabled;
}

/* oxlint-disable unicorn/no-document-cookie -- the one place, behind the registry */
const access = {
  read: (): string => (usesMemory() ? [...remembered.values()].join("; ") : document.cookie),
  write(line: string): void {
    const [pair = "", name = ""] = /^([^=]*)[^;]*/.exec(line) ?? [];
    if (!usesMemory()) document.cookie = line;
    else if (line.includes("Max-Age=0")) remembered.delete(name);
    else remembered.set(name, pair);
  },
  warn(message: string): void {
    if (!page().production) console.warn(message);
  },
};
/* oxlint-enable unicorn/no-document-cookie */

export function cookies(): CookieJar {
  const { scope, cookies: extra } = page().consent;
  // A cookie that was set without a path is stored under one of the parent paths of its page.
  const paths = location.pathname
    .split("/")
    .flatMap((_, at, segments) =>
      at > 0 && at < 5 && segments[at] ? [segments.slice(0, at + 1).join("/")] : [],
    );
  return new CookieJar(access, { ...scope, paths }, extra);
}
