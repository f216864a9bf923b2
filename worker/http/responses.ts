export const CACHE = {
  /** Not `no-store`, which would keep a page out of the back/forward cache. */
  personal: "private, no-cache",
  never: "private, no-store",
  /** Short, so that a permanent redirect can be undone. Private, since a stored language changes it. */
  permanentRedirect: "private, max-age=300",
  shared: "public, max-age=300",
  revalidated: "public, no-cache",
  immutable: "public, max-age=31536000, immutable",
} as const;

export const HTML = "text/html; charset=utf-8";

export function redirect(location: string, status: number): Response {
  const isPermanent = status === 301 || status === 308;
  return new Response(null, {
    status,
    headers: {
      Location: location,
      "Cache-Control": isPermanent ? CACHE.permanentRedirect : CACHE.never,
      Vary: "Cookie",
    },
  });
}

export function textFile(body: string, type: string, cache: string = CACHE.shared): Response {
  return new Response(body, {
    headers: { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": cache },
  });
}

export function wantsJson({ headers }: Request): boolean {
  return headers.get("Accept") === "application/json";
}
