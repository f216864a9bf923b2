import { formatProblem, type Problem } from "#domain/problems.ts";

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

const SECURITY_HEADERS = Object.entries({
  "Cache-Control": CACHE.never,
  "Content-Security-Policy":
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=()",
});

/** Gives a response the strictest value of each header that its route did not set. */
export function secured({ headers }: Response, url: URL): void {
  for (const [name, value] of SECURITY_HEADERS) if (!headers.has(name)) headers.set(name, value);
  if (url.protocol !== "https:") return;
  headers.set("Strict-Transport-Security", "max-age=31536000");
  headers.set("Cross-Origin-Opener-Policy", "same-origin-allow-popups");
}

export function withCookies(response: Response, cookies: readonly string[]): Response {
  for (const cookie of cookies) response.headers.append("Set-Cookie", cookie);
  return response;
}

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

export function file(body: string, type: string, cache: string = CACHE.shared): Response {
  return new Response(body, {
    headers: { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": cache },
  });
}

/** Ends a request with a status and a sentence that names the cause. */
export class Refusal extends Error {
  readonly status: number;
  readonly problems: Problem[] | undefined;

  constructor(status: number, message: string, problems?: Problem[]) {
    super(message);
    this.status = status;
    this.problems = problems;
  }

  response(): Response {
    const headers = this.status === 429 ? { "Retry-After": "60" } : {};
    return Response.json(
      { error: this.message, problems: this.problems?.map(formatProblem), issues: this.problems },
      { status: this.status, headers },
    );
  }
}
