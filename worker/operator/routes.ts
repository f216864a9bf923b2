import { Hono } from "hono";
import { escapeMarkup } from "#domain/text/escape.ts";
import { consoleHostOf, hasConsole } from "../env.ts";
import type { Exchange, Routes } from "../exchange.ts";
import { HTML, redirect, Refusal } from "../http/responses.ts";
import { servePage } from "../routes/pages.ts";
import { brandStyle } from "../view/styles.ts";
import { beginRestore, finishRestore, getBackupPage, restoreRows } from "./backup.ts";
import type { Call } from "./call.ts";
import { getDocument, getHistory, getRevision, putDocument, restoreRevision } from "./config.ts";
import { isConsoleHost } from "./console-host.ts";
import { getLanguages, getStatus } from "./overview.ts";
import {
  createUnsubscribeLink,
  erasePerson,
  exportPerson,
  getConsentRecord,
  searchLeads,
} from "./people.ts";
import { createPreview } from "./preview-links.ts";
import { importRedirects, testAddress } from "./redirects.ts";
import { getReports } from "./reports.ts";
import { identify, signIn, signOut } from "./sign-in.ts";

const CONSOLE_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** Everything under /admin/api but the sign-in. Each one is reached only through `identify`. */
export const OPERATOR_ROUTES: [
  method: string,
  path: string,
  answer: (call: Call) => Promise<object> | object,
][] = [
  ["DELETE", "/session", signOut],
  ["GET", "/status", getStatus],
  ["GET", "/config/:name", getDocument],
  ["PUT", "/config/:name", putDocument],
  ["GET", "/config/:name/revisions/:revision", getRevision],
  ["POST", "/config/:name/revisions/:revision/restore", restoreRevision],
  ["GET", "/history", getHistory],
  ["POST", "/redirects/import", importRedirects],
  ["GET", "/redirects/test", testAddress],
  ["GET", "/languages", getLanguages],
  ["POST", "/preview", createPreview],
  ["POST", "/leads/search", searchLeads],
  ["POST", "/people/export", exportPerson],
  ["POST", "/people/erase", erasePerson],
  ["POST", "/people/unsubscribe-link", createUnsubscribeLink],
  ["GET", "/consent-records/:id", getConsentRecord],
  ["GET", "/reports", getReports],
  ["GET", "/backup/:table", getBackupPage],
  ["POST", "/restore/begin", beginRestore],
  ["POST", "/restore/tables/:table", restoreRows],
  ["POST", "/restore/config/:name", finishRestore],
];

export function operatorRoutes(): Hono<Routes> {
  const routes = new Hono<Routes>();
  routes.use(async (context, next) => {
    const exchange = context.get("exchange");
    if (hasConsole(exchange.env)) return next();
    if (exchange.url.pathname.startsWith("/admin/api/"))
      throw new Refusal(404, "There is no such address.");
    return servePage(exchange);
  });

  routes.post("/api/session", (context) => signIn(context.get("exchange")));
  for (const [method, path, answer] of OPERATOR_ROUTES) {
    routes.on(method, `/api${path}`, async (context) => {
      const exchange = context.get("exchange");
      const result = await answer({
        ...exchange,
        author: await identify(exchange),
        parameters: context.req.param(),
      });
      return result instanceof Response ? result : Response.json(result);
    });
  }
  routes.all("/api/*", async (context) => {
    await identify(context.get("exchange"));
    throw new Refusal(404, "There is no such address.");
  });
  routes.get("*", (context) => serveConsole(context.get("exchange")));
  return routes;
}

/** The console's empty shell. It holds nothing that a visitor cannot see. */
async function serveConsole(exchange: Exchange): Promise<Response> {
  const { build, url, env } = exchange;
  if (!isConsoleHost(exchange))
    return redirect(Object.assign(new URL(url), { hostname: consoleHostOf(env) }).href, 302);
  const { brand } = (await exchange.reader.site(exchange)).release;
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(brand.name)} console</title><link rel="stylesheet" href="${build.console.stylesheet}"><style>${brandStyle(brand, build.fonts)}</style>
<script type="module" src="${build.console.script}"></script></head>
<body><div id="console" data-brand="${escapeMarkup(brand.name)}" data-logo="${escapeMarkup(brand.logo)}"></div><noscript>The console needs scripts. The command line does not.</noscript></body></html>`;
  const headers = {
    "Content-Type": HTML,
    "Content-Security-Policy": CONSOLE_POLICY,
    "X-Robots-Tag": "noindex",
    "Referrer-Policy": "same-origin",
  };
  return new Response(html, { headers });
}
