import { redactAddress } from "#domain/analytics/redact-address.ts";
import { encodeConsent } from "#domain/consent/codec.ts";
import { CATEGORIES, choiceToConsent, isChoice } from "#domain/consent/settings.ts";
import { storeChoice } from "#domain/cookies/consent.ts";
import { randomId } from "#domain/random-id.ts";
import { COOKIE_SETTINGS_PATH, toLocalAddress } from "#domain/routing/addresses.ts";
import { decideRoute } from "#domain/routing/decide.ts";
import { withPrefix } from "#domain/routing/path.ts";
import type { Exchange } from "../exchange.ts";
import { isWithinLimit, readFields, requireOwnOrigin, wantsJson } from "../http/requests.ts";
import { redirect, Refusal, withCookies } from "../http/responses.ts";
import { spendBudget } from "../store/write-budget.ts";
import { visitPage } from "../visit/page-visit.ts";
import { openVisit, type Visit } from "../visit/visit.ts";

const MAX_BYTES = 8 * 1024;

/** Takes the banner's and the modal's forms. A header sets the cookie, as Safari cuts a script's to 7 days. */
export async function saveConsent(exchange: Exchange): Promise<Response> {
  requireOwnOrigin(exchange);
  const fields = await readFields(exchange.request, MAX_BYTES);
  const visit = await openVisit(exchange, await exchange.reader.site(exchange));
  const back = toLocalAddress(fields.get("back"), exchange.url.origin) ?? "/";
  const choice = fields.get("choice");
  if (choice === "customize") return redirect(settingsAddress(visit, back), 303);
  if (!isChoice(choice))
    throw new Refusal(422, 'Expected "choice" to be accept, reject, selection or customize.');

  const { revision, gpc } = visit.policy;
  const consent = choiceToConsent(
    choice,
    CATEGORIES.filter((category) => fields.has(category)),
    gpc,
  );
  const recordId = randomId();
  storeChoice(visit.jar, consent, { revision, recordId }, visit.site.config.consent.lifetimeDays);
  visit.jar.removeDenied(consent);
  if (!visit.preview?.isSigned)
    exchange.later("consent-not-recorded", record(visit, recordId, choice, encodeConsent(consent)));
  return withCookies(
    wantsJson(exchange) ? new Response(null, { status: 204 }) : redirect(back, 303),
    visit.lines,
  );
}

/** The settings page in the language of the page left. A token in that page's address goes no further. */
function settingsAddress(visit: Visit, back: string): string {
  const url = new URL(back, visit.url.origin);
  const decision = decideRoute(url, visit.storedLanguage, {
    ...visit.site.routing,
    languages: visit.languages,
  });
  if (decision.kind !== "page") return COOKIE_SETTINGS_PATH;
  const { isPrivate } = visitPage({ ...visit, url }, decision.path, decision.language);
  return `${withPrefix(decision.language.prefix, COOKIE_SETTINGS_PATH)}?back=${encodeURIComponent(isPrivate ? url.pathname : redactAddress(back))}`;
}

async function record(
  { exchange, site, policy, country }: Visit,
  id: string,
  choice: string,
  value: string,
): Promise<void> {
  const { env, now } = exchange;
  if (!(await isWithinLimit(env.EVENT_LIMIT, exchange, "consent")))
    throw new Error("too many choices from one address");
  // The row, and its entry in the index by time.
  const isWithinBudget = await spendBudget(
    exchange,
    "consent",
    2,
    site.config.integrations.counts.dailyWriteBudget,
  );
  if (!isWithinBudget) throw new Error("today's write budget is spent");
  await env.DB.prepare(
    "INSERT INTO consent_records (id, choice, consent, revision, country, created_at) VALUES (?, ?, ?, ?, ?, ?)",
  )
    .bind(id, choice, value, policy.revision, country, now)
    .run();
}
