import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { countryCode } from "#domain/config/fields.ts";
import { PREVIEW_PATH, toLocalAddress } from "#domain/routing/addresses.ts";
import { replacePrefix } from "#domain/routing/languages.ts";
import { parseTimestamp, parseWrittenDate } from "#domain/text/dates.ts";
import { redirect } from "../http/responses.ts";
import type { AppEnv } from "../middleware/context.ts";
import { cookies } from "../middleware/cookies.ts";
import { readPreview, type Overrides } from "../middleware/preview.ts";
import { site } from "../middleware/site.ts";

/** The preview bar's form. In production it can only end a preview. */
export const previewRoutes = new Hono<AppEnv>().get(PREVIEW_PATH, site, cookies, async (c) => {
  const { url, production, now } = c.var;
  const { jar } = c.var.cookies;
  const { languages } = c.var.site;
  const query = url.searchParams;
  const isEnding = query.has("end");
  if (production && !isEnding)
    throw new HTTPException(404, { message: "There is no such address." });

  const overrides: Overrides = isEnding
    ? {}
    : {
        country: parseCountry(query),
        offset: parseOffset(query, now),
        language: query.get("language") || undefined,
      };
  const before = await readPreview(c);
  if (Object.values(overrides).some((value) => value !== undefined))
    jar.set("preview", JSON.stringify(overrides));
  else jar.remove("preview");
  // Forget the consent choice when the country changes, so that its first visit shows.
  if (
    !before?.isSigned &&
    (overrides.country !== before?.country || (overrides.country && !query.has("back")))
  ) {
    for (const name of ["consent", "consent_meta", "cookieconsent_status"]) jar.remove(name);
  }

  const back = new URL(toLocalAddress(query.get("back"), url.origin) ?? "/", url.origin);
  back.searchParams.delete("preview");
  const prefix = languages.all.find(({ code }) => code === overrides.language)?.prefix ?? "";
  return redirect(replacePrefix(back.pathname, prefix, languages) + back.search, 302);
});

function parseCountry(query: URLSearchParams): string | undefined {
  const typed = query.get("country")?.trim();
  const { data } = countryCode.safeParse(typed);
  if (typed && !data)
    throw new HTTPException(422, { message: "Expected a two-letter country code such as DE." });
  return data;
}

function parseOffset(query: URLSearchParams, now: number): number | undefined {
  const typed = query.get("time");
  if (!typed) return undefined;
  const date = parseWrittenDate(typed);
  if ("problem" in date)
    throw new HTTPException(422, { message: `The time is not valid: ${date.problem}.` });
  return parseTimestamp(`${date.day}T${date.time}${date.offset ?? "Z"}`) - now;
}
