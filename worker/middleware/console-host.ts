import { createMiddleware } from "hono/factory";
import { isLoopback } from "#domain/routing/addresses.ts";
import { consoleHostname } from "../http/env.ts";
import { redirect } from "../http/responses.ts";
import { publicOrigin, type Site } from "../storage/site.ts";
import type { AppContext, AppEnv } from "./context.ts";

const CONSOLE_PATHS = /^\/(admin(\/|$)|healthz$|favicon\.ico$)/;

/** The console's own hostname serves no public page, since a tag on one would share its origin. */
export const consoleHost = createMiddleware<AppEnv>(async (c, next) => {
  const { hostname, pathname } = c.get("url");
  const isPublic = hostname === consoleHostname(c.env) && !CONSOLE_PATHS.test(pathname);
  return isPublic ? redirect("/admin", 302) : next();
});

/** Whether a browser may be signed in on the host that this request came to. */
export function isConsoleHost({ env, var: { url } }: AppContext): boolean {
  return (consoleHostname(env) ?? url.hostname) === url.hostname || isLoopback(url.hostname);
}

/** Where visitors see the site, as far as an operator's request can tell. */
export function visitorOrigin({ env, var: { url } }: AppContext, site: Site): string {
  return url.hostname === consoleHostname(env) ? publicOrigin(site) : url.origin;
}
