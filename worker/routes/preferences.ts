import { toLocalAddress } from "#domain/routing/addresses.ts";
import { joinPath, splitPath, withPrefix } from "#domain/routing/path.ts";
import type { Exchange } from "../exchange.ts";
import { readFields, requireOwnOrigin, wantsJson } from "../http/requests.ts";
import { redirect, Refusal, withCookies } from "../http/responses.ts";
import { openVisit, type Visit } from "../visit/visit.ts";

const MAX_BYTES = 8 * 1024;

/** Stores the currency or language that a visitor picked, and sends them back to their page. */
export async function savePreferences(exchange: Exchange): Promise<Response> {
  requireOwnOrigin(exchange);
  const fields = await readFields(exchange.request, MAX_BYTES);
  const visit = await openVisit(exchange, await exchange.reader.site(exchange));
  const back = toLocalAddress(fields.get("back"), exchange.url.origin) ?? "/";
  const language = fields.get("language");
  const location =
    language === null
      ? pickCurrency(visit, fields.get("currency"), back)
      : pickLanguage(visit, language, back);
  return withCookies(
    wantsJson(exchange) ? Response.json({ location }) : redirect(location, 303),
    visit.lines,
  );
}

function pickCurrency({ site, jar }: Visit, currency: string | null, back: string): string {
  const { currencies } = site.pricing;
  if (!currency || !currencies.includes(currency))
    throw new Refusal(422, `Expected one of the currencies ${currencies.join(", ")}.`);
  jar.set("currency", currency);
  return back;
}

function pickLanguage({ languages, jar, url }: Visit, code: string, back: string): string {
  const language = languages.activeByCode(code);
  if (!language)
    throw new Refusal(
      422,
      `Expected one of the languages ${languages.active.map((one) => one.code).join(", ")}.`,
    );
  jar.set("locale", language.code);
  const { pathname, search, hash } = new URL(back, url.origin);
  const segments = splitPath(pathname);
  const own = languages.byPathname(segments[0] ?? "") ? segments.slice(1) : segments;
  return withPrefix(language.prefix, joinPath(own)) + search + hash;
}
