import type { ReactNode } from "react";
import { renderToString } from "react-dom/server.edge";
import { mailAddress, type Brand } from "#domain/content/brand.ts";
import type { ClientBuild } from "#domain/client-build.ts";
import type { Exchange } from "../exchange.ts";
import { HTML, Refusal } from "../http/responses.ts";
import { logProblem } from "../log.ts";
import { Unavailable } from "../store/site-reader.ts";
import { brandStyle } from "../view/styles.ts";

const FAILURE_POLICY =
  "default-src 'none'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

/** Turns whatever a route threw into a response: a page for a browser, JSON for a program. */
export function answerFailure(error: Error, exchange: Exchange): Response {
  const { request, url, reader, build } = exchange;
  const refusal = error instanceof Refusal ? error : logged(error, exchange);
  const isForProgram =
    /^\/(api|admin\/api|page-data|locales)\//.test(url.pathname) &&
    !request.headers.get("Accept")?.includes("text/html");
  if (isForProgram || request.headers.get("Accept") === "application/json")
    return refusal.response();

  const headers = new Headers(refusal.response().headers);
  headers.set("Content-Type", HTML);
  headers.set("Content-Security-Policy", FAILURE_POLICY);
  if (refusal.status === 503) headers.set("Retry-After", "30");
  const page = (
    <FailurePage refusal={refusal} brand={reader.lastSite?.release.brand} build={build} />
  );
  return new Response(`<!doctype html>${renderToString(page)}`, {
    status: refusal.status,
    headers,
  });
}

function logged(error: Error, { url, request }: Exchange): Refusal {
  const fields = { method: request.method, path: url.pathname.slice(0, 200), cause: error.message };
  if (error instanceof Unavailable) {
    logProblem("no-content", fields);
    return new Refusal(503, "This page is not available right now. Please try again in a minute.");
  }
  logProblem("request-failed", { ...fields, stack: error.stack });
  return new Refusal(500, "Something went wrong on our side. Please try again in a minute.");
}

/** It needs nothing from KV, since KV may be what failed. Without a brand it is plain. */
function FailurePage({
  refusal,
  brand,
  build,
}: {
  refusal: Refusal;
  brand: Brand | undefined;
  build: ClientBuild;
}): ReactNode {
  const title = refusal.status >= 500 ? "We cannot show this page" : "That did not work";
  const support = brand && mailAddress(brand, "support");
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        {brand && <link rel="stylesheet" href={build.stylesheet} />}
        {brand && <style dangerouslySetInnerHTML={{ __html: brandStyle(brand, build.fonts) }} />}
      </head>
      <body>
        <main className="band dark result failure">
          <div className="intro">
            {brand && (
              <svg className="logo-mark" viewBox="0 0 32 32" aria-hidden="true">
                <path d={brand.logo} />
              </svg>
            )}
            <p className="eyebrow">{`Error ${refusal.status}`}</p>
            <h1>{title}</h1>
            <p className="lead">{refusal.message}</p>
            {brand && (
              <p className="actions">
                <a className="button" href="/">
                  Go to the home page
                </a>
                <a className="button quiet" href={`mailto:${support}`}>
                  Write to support
                </a>
              </p>
            )}
          </div>
        </main>
      </body>
    </html>
  );
}
