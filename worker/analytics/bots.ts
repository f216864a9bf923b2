import { isbot } from "isbot";
import type { AppContext } from "../middleware/context.ts";

/** What a developer tries the site with on their own machine. */
const DEVELOPER_TOOLS = /HeadlessChrome|^(curl\/|node$|undici$)/;

export function isFromBot(c: AppContext): boolean {
  const userAgent = c.req.header("User-Agent") ?? "";
  return !(c.var.build.local && DEVELOPER_TOOLS.test(userAgent)) && isbot(userAgent);
}
