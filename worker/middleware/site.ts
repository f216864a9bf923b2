import { createMiddleware } from "hono/factory";
import type { AppEnv } from "./context.ts";

/** Reads the newest release and configuration, from memory or from KV. */
export const site = createMiddleware<AppEnv>(async (c, next) => {
  c.set("site", await c.get("store").site());
  await next();
});
