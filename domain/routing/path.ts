/** Addresses that the Worker answers itself and that never take a language prefix. */
const UNLOCALISED =
  /^\/(?:(?:api|_site|admin|assets|media|locales|page-data|\.well-known)(?:[/?#]|$)|(?:healthz|sitemap\.xml|robots\.txt|favicon\.ico|sw\.js|blog\/feed\.xml)(?:[?#]|$))/;

export function isPagePath(address: string): boolean {
  return address.startsWith("/") && !address.startsWith("//") && !UNLOCALISED.test(address);
}

/** Puts a language prefix, such as `/de`, before a page's address. Other addresses stay as they are. */
export function withPrefix(prefix: string, address: string): string {
  if (!prefix || !isPagePath(address)) return address;
  return prefix + address.replace(/^\/(?=[?#]|$)/, "");
}

/** Decodes percent escapes, and leaves a text with a broken one as it is. */
export function safeDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function encodePath(path: string): string {
  return path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}

/** Drops empty segments, which is what keeps `//host` from reading as another origin. */
export function splitPath(path: string): string[] {
  const segments = path.split("/").filter(Boolean);
  while (segments.at(-1) === "index" || segments.at(-1) === "index.html") segments.pop();
  return segments;
}

export function joinPath(segments: readonly string[]): string {
  return `/${segments.join("/")}`;
}
