import type { MiddlewareHandler } from "hono";
import { decideRoute, type Decision } from "#domain/routing/decide.ts";
import type { AppContext, AppEnv } from "./context.ts";

/** Where an address leads this visitor. */
export function decideForVisitor({ var: { site, visitor } }: AppContext, url: URL): Decision {
  return decideRoute(url, visitor.storedLanguage, {
    ...site.routing,
    languages: visitor.languages,
  });
}

/** Ends the request with its one redirect, or goes on with the page to show. */
export function decision(
  redirect: (location: string, status: number, c: AppContext) => Response,
): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const decided = decideForVisitor(c, c.get("url"));
    if (decided.kind === "page") {
      c.set("decision", decided);
      return next();
    }
    const { jar, preview } = c.get("visitor");
    if (decided.coupon) jar.set("coupon", decided.coupon);
    // A browser would keep a preview's permanent redirect for the live site.
    return redirect(decided.location, preview ? 302 : decided.status, c);
  };
}
