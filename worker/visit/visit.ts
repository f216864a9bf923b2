import type { BlogReader } from "#domain/blog/listing.ts";
import { asksFirst, UNKNOWN_COUNTRY } from "#domain/config/consent.ts";
import { indexLanguages } from "#domain/config/languages.ts";
import type { Languages } from "#domain/routing/languages.ts";
import type { ConsentPolicy, ResolvedConsent } from "#domain/consent/resolve.ts";
import { readConsent } from "#domain/cookies/consent.ts";
import type { Exchange } from "../exchange.ts";
import type { Site } from "../store/site.ts";
import { cookiesOf, type Cookies } from "./cookies.ts";
import { previewOf, type Preview } from "./preview.ts";

/** Who is asking, from where and when. */
export interface Visit extends Cookies {
  exchange: Exchange;
  site: Site;
  /** The page's address. For page data, that is not the request's. */
  url: URL;
  /** A preview may set it apart from the real time. */
  now: number;
  country: string;
  policy: ConsentPolicy;
  consent: ResolvedConsent;
  languages: Languages;
  storedLanguage: string | undefined;
  preview: Preview | undefined;
}

export async function openVisit(
  exchange: Exchange,
  site: Site,
  url = exchange.url,
): Promise<Visit> {
  const own = cookiesOf(exchange, site.config);
  const preview = await previewOf(exchange, url, own.jar);
  // A signed preview is a first visit each time, and leaves the operator's own cookies alone.
  const jar = preview?.isSigned ? cookiesOf(exchange, site.config, "").jar : own.jar;

  const country = preview?.country ?? countryOf(exchange);
  const policy = {
    asksFirst: asksFirst(site.config.consent, country),
    gpc: exchange.request.headers.get("Sec-GPC") === "1",
    revision: site.config.consent.revision,
  };
  return {
    exchange,
    site,
    url,
    jar,
    scope: own.scope,
    lines: own.lines,
    now: preview?.time ?? exchange.now + (preview?.offset ?? 0),
    country,
    policy,
    consent: readConsent(jar, policy),
    languages: preview?.language ? withActive(site, preview.language) : site.languages,
    storedLanguage: preview?.language ?? jar.get("locale"),
    preview,
  };
}

export function readerOf({ now, preview }: Visit): BlogReader {
  return { now, seesDrafts: preview !== undefined };
}

function countryOf({ request, production }: Exchange): string {
  const named: unknown =
    (!production && request.headers.get("CF-IPCountry")) || request.cf?.["country"];
  return typeof named === "string" && /^[a-z][a-z\d]$/i.test(named)
    ? named.toUpperCase()
    : UNKNOWN_COUNTRY;
}

/** A preview can show a language before it is switched on. */
function withActive({ config }: Site, code: string): Languages {
  const languages = config.languages.languages.map((entry) =>
    entry.code === code ? { ...entry, active: true } : entry,
  );
  return indexLanguages({ ...config.languages, languages });
}
