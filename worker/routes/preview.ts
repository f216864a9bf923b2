import { countryCode } from "#domain/config/fields.ts";
import { toLocalAddress } from "#domain/routing/addresses.ts";
import { joinPath, splitPath, withPrefix } from "#domain/routing/path.ts";
import { parseTimestamp, parseWrittenDate } from "#domain/text/dates.ts";
import type { Exchange } from "../exchange.ts";
import { redirect, Refusal, withCookies } from "../http/responses.ts";
import { cookiesOf } from "../visit/cookies.ts";
import type { Overrides } from "../visit/preview.ts";
import { openVisit } from "../visit/visit.ts";

/** The preview bar's form. In production it can only end a preview. */
export async function setPreview(exchange: Exchange): Promise<Response> {
  const { url, production, now } = exchange;
  const site = await exchange.reader.site(exchange);
  const { jar, lines } = cookiesOf(exchange, site.config);
  const query = url.searchParams;
  const isEnding = query.has("end");
  if (production && !isEnding) throw new Refusal(404, "There is no such address.");

  const overrides: Overrides = isEnding
    ? {}
    : {
        country: countryIn(query),
        offset: offsetIn(query, now),
        language: query.get("language") || undefined,
      };
  const before = (await openVisit(exchange, site)).preview;
  if (Object.values(overrides).some((value) => value !== undefined))
    jar.set("preview", JSON.stringify(overrides));
  else jar.remove("preview");
  // Naming a country is asking to see what its visitors see first.
  if (
    !before?.isSigned &&
    (overrides.country !== before?.country || (overrides.country && !query.has("back")))
  ) {
    for (const name of ["consent", "consent_meta", "cookieconsent_status"]) jar.remove(name);
  }

  const back = new URL(toLocalAddress(query.get("back"), url.origin) ?? "/", url.origin);
  back.searchParams.delete("preview");
  const segments = splitPath(back.pathname).filter(
    (segment, at) => at > 0 || !site.languages.byPathname(segment),
  );
  const prefix = site.languages.all.find(({ code }) => code === overrides.language)?.prefix ?? "";
  return withCookies(redirect(withPrefix(prefix, joinPath(segments)) + back.search, 302), lines);
}

function countryIn(query: URLSearchParams): string | undefined {
  const typed = query.get("country")?.trim();
  const { data } = countryCode.safeParse(typed);
  if (typed && !data) throw new Refusal(422, "Expected a two-letter country code such as DE.");
  return data;
}

function offsetIn(query: URLSearchParams, now: number): number | undefined {
  const typed = query.get("time");
  if (!typed) return undefined;
  const date = parseWrittenDate(typed);
  if ("problem" in date) throw new Refusal(422, `The time is not valid: ${date.problem}.`);
  return parseTimestamp(`${date.day}T${date.time}${date.offset ?? "Z"}`) - now;
}
