import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import type { AppEnv } from "./context.ts";

/**
 * Refuses what a browser sends from another origin's page. Unlike Hono's `csrf`, it lets through a
 * client that is no browser and so names no origin.
 */
export const sameOrigin = createMiddleware<AppEnv>(async (c, next) => {
  const own = c.get("url").origin;
  const [site, origin = own] = [c.req.header("Sec-Fetch-Site"), c.req.header("Origin")];
  // From a page without a referrer, a browser sends the origin as "null".
  const isOwn = site ? site === "same-origin" && [own, "null"].includes(origin) : origin === own;
  if (!isOwn)
    throw new HTTPException(403, { message: "This request must come from the site's own pages." });
  await next();
});
