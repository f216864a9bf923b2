import { decodeConsent } from "./codec.ts";
import { CATEGORIES, grants } from "./settings.ts";

/** A recorded `consent` cookie in words. */
export function describeConsent(
  cookie: string,
  revision: number,
): { allowed: string[]; summary: string } {
  const consent = decodeConsent(cookie);
  const allowed = CATEGORIES.filter((category) => grants(consent, category));
  const refused = CATEGORIES.filter((category) => !allowed.includes(category));
  const list = new Intl.ListFormat("en-GB");
  const refusal = refused.length > 0 ? ` Refused ${list.format(refused)} cookies.` : "";
  return {
    allowed,
    summary: `Allowed ${list.format(["essential", ...allowed])} cookies under revision ${revision} of the cookie policy.${refusal}`,
  };
}
