import { env, waitUntil } from "cloudflare:workers";
import { jsonForScript } from "../../../../domain/text/escape.ts";
import { CACHE, HTML } from "../../../../worker/http/responses.ts";
import { openCookies } from "../../../../worker/middleware/cookies.ts";
import { decideForVisitor } from "../../../../worker/middleware/decision.ts";
import { runtimeVariables } from "../../../../worker/middleware/runtime.ts";
import { addSecurityHeaders } from "../../../../worker/middleware/security-headers.ts";
import { readVisitor } from "../../../../worker/middleware/visitor.ts";
import { loadPage } from "../../../../worker/pages/load-page.tsx";
import { buildPageState } from "../../../../worker/pages/state.ts";
import { SiteMemory } from "../../../../worker/storage/site-memory.ts";
import { loadLayout } from "./chrome.ts";
import { loadCampaign } from "./sale.ts";
import { loadSections } from "./sections.ts";

const memory = new SiteMemory();

/** What the site's middleware would set, without Hono, which the frameworks replace. */
async function buildContext(request, url) {
  const isolate = { build: env.BUILD, clock: Date.now, memory };
  const variables = { ...runtimeVariables(isolate, env, { waitUntil }, url.origin), url };
  const req = { raw: request, header: (name) => request.headers.get(name) ?? undefined };
  const c = { env, req, var: variables, get: (name) => variables[name] };
  variables.site = await variables.store.site();
  variables.cookies = openCookies(c);
  variables.visitor = await readVisitor(c);
  variables.decision = decideForVisitor(c, url);
  return c;
}

/**
 * The home page as plain data, with its headers. The cache of KV and every decision about the
 * visitor are the site's own code, so that only the framework and its rendering differ.
 */
export async function loadHome(request) {
  const url = new URL(request.url);
  const c = await buildContext(request, url);
  const loaded = await loadPage(c);
  const { visit, widget } = loaded;
  const { release, securityPolicy } = visit.site;
  const content = await c.var.store.load({
    page: release.pages["/"].keys.en,
    blogIndex: release.blogIndex,
  });

  const { stylesheet, fonts } = env.BUILD;
  const headers = new Headers({
    "Content-Type": HTML,
    "Cache-Control": CACHE.personal,
    "Content-Security-Policy": securityPolicy,
    Vary: "Cookie, Purpose",
    Link: `<${stylesheet}>; rel=preload; as=style, <${fonts.latin}>; rel=preload; as=font; crossorigin`,
  });
  addSecurityHeaders(headers, url);
  for (const line of c.var.cookies.outgoing) headers.append("Set-Cookie", line);

  const state = buildPageState(c, loaded);
  const { banner, policy } = widget.texts;
  const page = {
    ...loadLayout(loaded, env.BUILD),
    consent: visit.consent.status === "ignored" && {
      ...banner,
      policy,
      policyLink: state.consent.policyLink,
      back: url.pathname + url.search,
    },
    sale: loadCampaign(loaded),
    sections: loadSections(content, loaded),
    state: jsonForScript(state),
  };
  return { page, headers };
}
