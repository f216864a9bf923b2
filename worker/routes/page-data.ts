import {
  PURPOSE_HEADER,
  CAMPAIGN_ENDED_HEADER,
  type PageData,
  type PageResult,
} from "#domain/page-data/page-state.ts";
import { NOT_FOUND_PATH, sharedDataPath } from "#domain/routing/addresses.ts";
import { isPagePath } from "#domain/routing/path.ts";
import type { Exchange } from "../exchange.ts";
import { CACHE, Refusal, withCookies } from "../http/responses.ts";
import { pageMarkup, sharedMarkup } from "../pages/document.tsx";
import { loadFrame } from "../pages/load-view.ts";
import { noteIfMissing, outcomeFor } from "../pages/outcome.ts";
import { pageStateOf, sharedHash, yearOf } from "../pages/state.ts";

export async function servePageData(exchange: Exchange): Promise<Response> {
  const { url, build, request } = exchange;
  const [, page] = /^\/page-data(\/.+)\/page-data\.json$/.exec(url.pathname) ?? [];
  if (!page || !isPagePath(page)) throw new Refusal(404, "There is no such page data.");
  const path = page === "/index" ? "/" : page;
  const outcome = await outcomeFor(exchange, new URL(url.origin + path + url.search));

  const answer = (
    result: PageResult,
    cookies: string[],
    fields: Partial<PageData> = {},
  ): Response => {
    const data: PageData = {
      path,
      matchPath: path,
      componentChunkName: "page",
      staticQueryHashes: [],
      webpackCompilationHash: build.hash,
      result,
      ...fields,
    };
    const headers = {
      "Cache-Control": CACHE.never,
      "X-Robots-Tag": "noindex",
      Vary: `Cookie, ${PURPOSE_HEADER}, ${CAMPAIGN_ENDED_HEADER}`,
    };
    const isInBackground =
      request.headers.has(PURPOSE_HEADER) || request.headers.has(CAMPAIGN_ENDED_HEADER);
    return withCookies(Response.json(data, { headers }), isInBackground ? [] : cookies);
  };

  if (outcome.kind === "redirect")
    return answer({ kind: "redirect", location: outcome.location }, outcome.cookies);
  const { visit, view } = outcome;
  if (visit.isPrivate) return answer({ kind: "load" }, []);
  if (view.template === "not-found" && visit.path !== NOT_FOUND_PATH) {
    noteIfMissing(outcome);
    throw new Refusal(404, "There is no such page.");
  }
  const { build: _build, template, matchPath, shared, ...state } = pageStateOf(outcome);
  return answer(
    { kind: "page", markup: pageMarkup(outcome), state, needsCookies: visit.lines.length > 0 },
    visit.lines,
    {
      matchPath,
      componentChunkName: template,
      staticQueryHashes: [shared],
    },
  );
}

export function serveAppData({ build }: Exchange): Response {
  return Response.json(
    { webpackCompilationHash: build.hash },
    { headers: { "Cache-Control": CACHE.revalidated } },
  );
}

/** The header and footer. A page's data names the ones it goes with. */
export async function serveSharedData(exchange: Exchange): Promise<Response> {
  const year = yearOf(exchange.now);
  return exchange.reader.serve(exchange, async (site) => {
    const language = site.languages.all.find(
      ({ code }) =>
        sharedDataPath(sharedHash(site, exchange.build.hash, code, year)) === exchange.url.pathname,
    );
    if (!language) throw new Refusal(404, "There is no such shared data.");
    const [frame] = await loadFrame(exchange, site, language, {});
    return Response.json(
      { data: sharedMarkup(frame, year) },
      { headers: { "Cache-Control": CACHE.immutable } },
    );
  });
}
