import * as z from "zod";
import { countryCode } from "#domain/config/fields.ts";
import type { CookieJar } from "#domain/cookies/jar.ts";
import { parseJson } from "#domain/text/json.ts";
import { SECOND } from "#domain/time.ts";
import type { Exchange } from "../exchange.ts";
import { Refusal } from "../http/responses.ts";
import { readToken } from "../http/signed-tokens.ts";

const LAST_MOMENT = Date.UTC(9999, 0, 1);

const overrides = z.object({
  country: countryCode.optional(),
  language: z.string().optional(),
  /** A signed preview's clock stands at this time. */
  time: z.number().min(0).max(LAST_MOMENT).optional(),
  /** The preview bar's clock runs this far from the real one. */
  offset: z.number().min(-1e13).max(1e14).optional(),
  arm: z.string().optional(),
});
const signedClaims = overrides.extend({ exp: z.number() });

export type Overrides = z.output<typeof overrides>;

export interface Preview extends Overrides {
  /** An operator's link, as opposed to the bar that development has. */
  isSigned: boolean;
}

/** An operator's signed preview, else the preview bar's settings, which production ignores. */
export async function previewOf(
  exchange: Exchange,
  url: URL,
  jar: CookieJar,
): Promise<Preview | undefined> {
  const linked = url.searchParams.get("preview");
  const stored = jar.get("preview");
  if (!linked && !stored) return undefined;

  const claims = await readToken(exchange, "preview", linked ?? stored, signedClaims);
  if (claims) {
    // The cookie carries the preview on to the pages that it links to.
    if (linked) jar.set("preview", linked, { until: claims.exp * SECOND, now: exchange.now });
    return { ...claims, isSigned: true };
  }
  // The live site in its place would be taken for the preview. Other tools' ?preview=true passes.
  if (linked?.startsWith("eyJ"))
    throw new Refusal(403, "This preview link has expired or is incomplete. Ask for a new one.");
  const chosen = exchange.production ? undefined : parseJson(overrides, stored ?? "").value;
  return chosen && { ...chosen, isSigned: false };
}
