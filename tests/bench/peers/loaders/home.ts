import { env, waitUntil } from "cloudflare:workers";
import { jsonForScript } from "../../../../domain/text/escape.ts";
import { CACHE, HTML, secured } from "../../../../worker/http/responses.ts";
import { outcomeFor } from "../../../../worker/pages/outcome.ts";
import { pageStateOf } from "../../../../worker/pages/state.ts";
import { SiteReader } from "../../../../worker/store/site-reader.ts";
import { chromeOf } from "./chrome.ts";
import { saleOf } from "./sale.ts";
import { sectionsOf } from "./sections.ts";

const reader = new SiteReader();

/**
 * The home page as plain data, with its headers. The cache of KV and every decision about the
 * visitor are the site's own code, so that only the framework and its rendering differ.
 */
export async function loadHome(request) {
  const url = new URL(request.url);
  const exchange = {
    env,
    build: env.BUILD,
    production: true,
    now: Date.now(),
    reader,
    later: (_event, work) => waitUntil(work),
    request,
    url,
  };
  const outcome = await outcomeFor(exchange, url);
  const { visit, widget } = outcome;
  const { release, securityPolicy } = visit.site;
  const content = await reader.content.load(exchange, {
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
  secured({ headers }, url);
  for (const line of visit.lines) headers.append("Set-Cookie", line);

  const state = pageStateOf(outcome);
  const { banner, policy } = widget.texts;
  const page = {
    ...chromeOf(outcome),
    consent: visit.consent.status === "ignored" && {
      ...banner,
      policy,
      policyLink: state.consent.policyLink,
      back: url.pathname + url.search,
    },
    sale: saleOf(outcome),
    sections: sectionsOf(content, outcome),
    state: jsonForScript(state),
  };
  return { page, headers };
}
