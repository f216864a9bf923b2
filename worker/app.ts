import { Hono, type Context } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { FEED_PATH } from "#domain/blog/listing.ts";
import type { ClientBuild } from "#domain/client-build.ts";
import { errorMessage } from "#domain/errors.ts";
import * as paths from "#domain/routing/addresses.ts";
import { runScheduledJobs } from "./cron.ts";
import type { Env } from "./env.ts";
import type { Exchange, Routes, Run } from "./exchange.ts";
import { secured } from "./http/responses.ts";
import { logProblem } from "./log.ts";
import { consoleHostAnswer } from "./operator/console-host.ts";
import { operatorRoutes } from "./operator/routes.ts";
import { saveConsent } from "./routes/consent.ts";
import * as discovery from "./routes/discovery.ts";
import { countEvents } from "./routes/events.ts";
import { answerFailure } from "./routes/failure.tsx";
import { serveFeed } from "./routes/feed.ts";
import { submitForm } from "./routes/forms.tsx";
import { serveHealth } from "./routes/health.ts";
import { serveFavicon, serveMedia } from "./routes/media.ts";
import { serveAppData, servePageData, serveSharedData } from "./routes/page-data.ts";
import { servePage } from "./routes/pages.ts";
import { savePreferences } from "./routes/preferences.ts";
import { setPreview } from "./routes/preview.ts";
import { forwardToProductApi } from "./routes/product-api.ts";
import { serveServiceWorker } from "./routes/service-worker.ts";
import { serveSitemap } from "./routes/sitemap.ts";
import { serveTexts } from "./routes/texts.ts";
import { SiteReader } from "./store/site-reader.ts";

export interface WorkerOptions {
  build: ClientBuild;
  clock: () => number;
}

type Handler = (exchange: Exchange) => Response | Promise<Response>;

/** The first route that matches answers. */
const ROUTES: [method: string, path: string, handler: Handler][] = [
  ["POST", paths.CONSENT_PATH, saveConsent],
  ["POST", paths.PREFERENCES_PATH, savePreferences],
  ["POST", paths.EVENTS_PATH, countEvents],
  ["GET", paths.PREVIEW_PATH, setPreview],
  ["ALL", "/api/*", forwardToProductApi],
  ["GET", paths.APP_DATA_PATH, serveAppData],
  ["GET", "/page-data/sq/d/*", serveSharedData],
  ["GET", "/page-data/*", servePageData],
  ["GET", "/media/*", serveMedia],
  ["GET", "/locales/*", serveTexts],
  ["GET", paths.SERVICE_WORKER_PATH, serveServiceWorker],
  ["GET", "/favicon.ico", serveFavicon],
  ["GET", "/sitemap.xml", serveSitemap],
  ["GET", FEED_PATH, serveFeed],
  ["GET", "/robots.txt", discovery.serveRobots],
  ["GET", "/manifest.webmanifest", discovery.serveManifest],
  ["GET", "/:language/manifest.webmanifest", discovery.serveManifest],
  ["GET", "/.well-known/security.txt", discovery.serveSecurityContact],
  ["GET", "/.well-known/gpc.json", discovery.servePrivacySignal],
  ["GET", "/healthz", serveHealth],
  ["GET", "*", servePage],
  ["POST", "*", submitForm],
];

/** Each call gives a Worker with a memory of its own, as a new isolate has. */
export function createWorker({
  build,
  clock,
}: WorkerOptions): Required<Pick<ExportedHandler<Env>, "fetch" | "scheduled">> {
  const reader = new SiteReader();
  const runOf = (env: Env, context: Pick<ExecutionContext, "waitUntil">): Run => ({
    env,
    build,
    production: !build.local || env.SITE_MODE === "production",
    now: clock(),
    reader,
    later: (event, work) =>
      context.waitUntil(work.catch((error) => logProblem(event, { cause: errorMessage(error) }))),
  });

  // The default router would be chosen and built during the first request.
  const app = new Hono<Routes>({ router: new TrieRouter() });
  app.use(async (context, next) => {
    const request = context.req.raw;
    const exchange = {
      ...runOf(context.env, context.executionCtx),
      request,
      url: new URL(request.url),
    };
    context.set("exchange", exchange);
    const elsewhere = consoleHostAnswer(exchange);
    if (elsewhere) context.res = elsewhere;
    else await next();
    secured(context.res, exchange.url);
  });
  app.route("/admin", operatorRoutes());
  for (const [method, path, handler] of ROUTES) {
    app.on(method, path, (context: Context<Routes>) => handler(context.get("exchange")));
  }
  app.notFound(
    () => new Response("This address takes GET.", { status: 405, headers: { Allow: "GET, HEAD" } }),
  );
  app.onError((error, context) => answerFailure(error, context.get("exchange")));

  return {
    fetch: (request, env, context) => app.fetch(request, env, context),
    scheduled: (_controller, env, context) => runScheduledJobs(runOf(env, context)),
  };
}
