import { CACHE, textFile } from "../http/responses.ts";
import type { AppContext } from "../middleware/context.ts";

const REMOVAL = `self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil((async () => {
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  await self.registration.unregister();
})()));
`;

/** Browsers look here for an update, which is how a setting can reach a worker that is installed. */
export function serviceWorker({ var: { site, build } }: AppContext): Response {
  const script = site.config.site.serviceWorker
    ? `// Build ${build.hash}\nimportScripts("${build.serviceWorker}");\n`
    : REMOVAL;
  const response = textFile(script, "text/javascript", CACHE.revalidated);
  response.headers.set("Content-Security-Policy", "default-src 'self'");
  return response;
}
