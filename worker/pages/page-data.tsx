import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import {
  CAMPAIGN_ENDED_HEADER,
  PURPOSE_HEADER,
  type PageData,
  type PageResult,
  type SharedMarkup,
} from "#domain/page-data/page-state.ts";
import { APP_DATA_PATH, NOT_FOUND_PATH, sharedDataPath } from "#domain/routing/addresses.ts";
import { isPagePath } from "#domain/routing/path.ts";
import { countMissingPage } from "../analytics/missing-paths.ts";
import { CACHE } from "../http/responses.ts";
import type { AppContext, AppEnv } from "../middleware/context.ts";
import { decision } from "../middleware/decision.ts";
import { withVisitor } from "../middleware/visitor.ts";
import { render } from "../render/context.tsx";
import { Main } from "../render/document.tsx";
import { Footer } from "../render/footer.tsx";
import { PageMeta } from "../render/head.tsx";
import { Header } from "../render/header.tsx";
import { loadContext } from "../render/load-context.ts";
import { loadPage } from "./load-page.tsx";
import { Notices } from "./notices.tsx";
import { buildPageState, quotesSuffix, sharedHash, utcYear } from "./state.ts";

/** Puts the page's address in place of the request's, so that the later steps treat both alike. */
const pageAddress = createMiddleware<AppEnv>(async (c, next) => {
  const { origin, pathname, search } = c.get("url");
  const [, page] = /^\/page-data(\/.+)\/page-data\.json$/.exec(pathname) ?? [];
  if (!page || !isPagePath(page))
    throw new HTTPException(404, { message: "There is no such page data." });
  c.set("url", new URL((page === "/index" ? "/" : page) + search, origin));
  await next();
});

const pageOrRedirect = decision((location, _status, c) =>
  pageData(c, { kind: "redirect", location }),
);

/** What the browser's router fetches in place of a whole document. */
export const pageDataRoutes = new Hono<AppEnv>()
  .get(APP_DATA_PATH, (c) =>
    c.json({ webpackCompilationHash: c.var.build.hash }, 200, {
      "Cache-Control": CACHE.revalidated,
    }),
  )
  .get("/page-data/sq/d/*", async (c) =>
    c.json({ data: await renderShared(c) }, 200, { "Cache-Control": CACHE.immutable }),
  )
  .get("/page-data/*", pageAddress, ...withVisitor, pageOrRedirect, async (c) => {
    const page = await loadPage(c);
    const { context, visit } = page;
    if (visit.isPrivate) return pageData(c, { kind: "load" });
    if (page.template === "not-found" && visit.path !== NOT_FOUND_PATH) {
      countMissingPage(c, page);
      throw new HTTPException(404, { message: "There is no such page." });
    }
    const { build: _build, template, matchPath, shared, ...state } = buildPageState(c, page);
    const markup = {
      head: render(context, <PageMeta page={page} />),
      notices: render(context, <Notices page={page} />),
      main: render(context, <Main page={page} />),
    };
    const needsCookies = c.var.cookies.outgoing.length > 0;
    const names = { matchPath, componentChunkName: template, staticQueryHashes: [shared] };
    return pageData(c, { kind: "page", markup, state, needsCookies }, names);
  });

function pageData(c: AppContext, result: PageResult, names?: Partial<PageData>): Response {
  const { url, build } = c.var;
  // Only a page that the visitor is about to see sets cookies.
  const isInBackground = [PURPOSE_HEADER, CAMPAIGN_ENDED_HEADER].some((name) =>
    c.req.raw.headers.has(name),
  );
  if (isInBackground || result.kind === "load") c.var.cookies.outgoing.length = 0;
  const data: PageData = {
    path: url.pathname,
    matchPath: url.pathname,
    componentChunkName: "page",
    staticQueryHashes: [],
    webpackCompilationHash: build.hash,
    result,
    ...names,
  };
  const Vary = `Cookie, ${PURPOSE_HEADER}, ${CAMPAIGN_ENDED_HEADER}`;
  return Response.json(data, { headers: { "X-Robots-Tag": "noindex", Vary } });
}

/** The header and footer that a page's data names by their hash. */
function renderShared({ var: { store, build, now, url } }: AppContext): Promise<SharedMarkup> {
  const year = utcYear(now);
  return store.withRelease(async (current) => {
    const missing = (): Error =>
      new HTTPException(404, { message: "There is no such shared data." });
    const hashFor = (code: string): string => sharedHash(current, build.hash, code, year);
    const language = current.languages.all.find(({ code }) => url.pathname.includes(hashFor(code)));
    if (!language) throw missing();
    const [personal = "", business = ""] = url.pathname.match(/(?<=-)[A-Z]{3}\b/g) ?? [];
    const isOffered = [personal, business].every((one) => current.pricing.currencies.includes(one));
    const currencies = isOffered ? { personal, business } : undefined;
    const [context] = await loadContext(store, current, language, {}, currencies);
    if (sharedDataPath(hashFor(language.code) + quotesSuffix(context)) !== url.pathname)
      throw missing();
    return { header: render(context, <Header />), footer: render(context, <Footer year={year} />) };
  });
}
