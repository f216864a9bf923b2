import { createMiddleware } from "hono/factory";
import { CACHE, textFile } from "../http/responses.ts";
import type { AppContext, AppEnv } from "../middleware/context.ts";

const removal = (
  afterwards = "",
): string => `self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil((async () => {
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  await self.registration.unregister();${afterwards}
})()));
`;

/** Its tabs show the old site. It is not awaited, as a tab's request waits for the activation to end. */
const RELOAD_TABS = `
  for (const tab of await self.clients.matchAll({ type: "window" })) tab.navigate(tab.url.split("#")[0]).catch(() => {});`;

function workerScript(script: string): Response {
  const response = textFile(script, "text/javascript", CACHE.revalidated);
  response.headers.set("Content-Security-Policy", "default-src 'self'");
  return response;
}

/** Browsers look here for an update, which is how a setting can reach a worker that is installed. */
export function serviceWorker({ var: { site, build } }: AppContext): Response {
  return workerScript(
    site.config.site.serviceWorker
      ? `// Build ${build.hash}\nimportScripts("${build.serviceWorker}");\n`
      : removal(),
  );
}

/** A browser keeps a worker whose address gives a 404 or a redirect, so an earlier site's must be replaced. */
export const oldServiceWorker = createMiddleware<AppEnv>(async (c, next) => {
  const { pathname } = c.var.url;
  if (!pathname.endsWith(".js") && !c.req.header("Service-Worker")) return next();
  if (!(await c.var.store.site()).config.site.oldServiceWorkers.includes(pathname)) return next();
  const response = workerScript(removal(RELOAD_TABS));
  // A worker in a folder may have been registered for the whole site, and its update must allow that too.
  response.headers.set("Service-Worker-Allowed", "/");
  return response;
});
