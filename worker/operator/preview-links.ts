import * as z from "zod";
import { countryCode, timestamp } from "#domain/config/fields.ts";
import { listArms } from "#domain/analytics/experiments.ts";
import type { PreviewLink } from "#domain/operator/api.ts";
import { toLocalAddress } from "#domain/routing/addresses.ts";
import { joinPath, splitPath, withPrefix } from "#domain/routing/path.ts";
import { HOUR } from "#domain/time.ts";
import { consoleHostOf } from "../env.ts";
import { readJson } from "../http/requests.ts";
import { Refusal } from "../http/responses.ts";
import { signToken } from "../http/signed-tokens.ts";
import { publicOriginOf, type Site } from "../store/site.ts";
import { SMALL_BODY, type Call } from "./call.ts";

/** Where visitors see the site, as far as this call can tell. */
export function visitorOriginOf({ env, url }: Call, site: Site): string {
  return url.hostname === consoleHostOf(env) ? publicOriginOf(site) : url.origin;
}

const previewSchema = z.object({
  path: z.string().trim().default("/"),
  time: timestamp.optional(),
  country: countryCode.optional(),
  language: z.string().optional(),
  arm: z.string().optional(),
  hours: z
    .number()
    .positive()
    .max(24 * 30)
    .default(24),
});

export async function createPreview(call: Call): Promise<PreviewLink> {
  const { path, hours, ...claims } = await readJson(call.request, previewSchema, SMALL_BODY);
  const site = await call.reader.site(call);
  const origin = visitorOriginOf(call, site);
  const address = toLocalAddress(path || "/", origin);
  if (!address) throw new Refusal(422, "Expected a path of this site, such as /plans.");
  const language =
    site.languages.all.find(({ code }) => code === claims.language) ??
    site.languages.byPathname(claims.language ?? "");
  if (claims.language && !language)
    throw new Refusal(
      422,
      `Expected one of the languages ${site.languages.all.map(({ code }) => code).join(", ")}.`,
    );
  const arms = site.config.experiments.experiments.flatMap(listArms).map(({ name }) => name);
  if (claims.arm && !arms.includes(claims.arm))
    throw new Refusal(422, `Expected one of the arms ${arms.join(", ")}.`);

  const url = new URL(address, origin);
  const segments = splitPath(url.pathname);
  // An address pasted with its prefix names the language, unless another is asked for.
  const prefixed = site.languages.byPathname(segments[0] ?? "");
  const shown = language ?? prefixed;
  url.pathname = withPrefix(shown?.prefix ?? "", joinPath(segments.slice(prefixed ? 1 : 0)));
  url.searchParams.set(
    "preview",
    await signToken(call, "preview", { ...claims, language: shown?.code }, hours * HOUR),
  );
  return { url: url.href, expiresAt: call.now + hours * HOUR };
}
