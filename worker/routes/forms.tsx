import { MAX_FORM_BYTES, type FormName } from "#domain/forms/definitions.ts";
import { splitQuery, joinQuery, withoutParameters } from "#domain/routing/query.ts";
import type { Exchange } from "../exchange.ts";
import { FormCard, FormDone } from "../forms/form-card.tsx";
import { reportToken } from "../forms/links.ts";
import { oversizeSetback, receiveForm } from "../forms/receive.ts";
import { readLeadingFields, requireOwnOrigin, tooLarge, wantsJson } from "../http/requests.ts";
import { redirect, Refusal, withCookies } from "../http/responses.ts";
import { canSign } from "../http/signed-tokens.ts";
import { outcomeFor, type PageOutcome } from "../pages/outcome.ts";
import { pageResponse } from "./pages.ts";

const MAX_REDIRECTS = 2;

/** A form posts to its own page, so a visitor without scripts stays at the address they know. */
export async function submitForm(exchange: Exchange): Promise<Response> {
  const { fields, isCut } = await readLeadingFields(exchange.request, MAX_FORM_BYTES);
  const oversize = isCut ? oversizeSetback(exchange, fields) : undefined;
  if (isCut && !oversize) throw tooLarge(MAX_FORM_BYTES);
  // RFC 8058: a mail provider posts this to the signed link, from anywhere, and must get no redirect.
  const isOneClick = fields.get("List-Unsubscribe") === "One-Click" && !fields.has("email");
  if (!isOneClick && !isUnsubscribeOfOlderBrowser(exchange, fields)) requireOwnOrigin(exchange);

  const outcome = await pageOf(exchange);
  const { visit, view, frame } = outcome;
  const form = view.forms?.find(
    (name) => name === (isOneClick ? "unsubscribe" : fields.get("form")),
  );
  if (!form)
    throw new Refusal(view.template === "not-found" ? 404 : 405, "This page has no such form.");
  if (visit.preview?.isSigned)
    throw new Refusal(403, "A preview sends no forms. End the preview first.");

  const setback = oversize ?? (await receiveForm(visit, form, fields));
  if (setback) {
    visit.attempt = setback.attempt;
    const response = wantsJson(exchange)
      ? Response.json(
          { sent: false, html: frame.render(<FormCard form={form} visit={visit} />) },
          { status: setback.status },
        )
      : pageResponse(outcome, setback.status);
    if (setback.status === 429) response.headers.set("Retry-After", "60");
    return response;
  }
  if (isOneClick) return new Response("Unsubscribed.\n");
  const token = form === "report" && canSign(exchange) ? await reportToken(exchange) : null;
  if (wantsJson(exchange))
    return Response.json({
      sent: true,
      html: frame.render(<FormDone form={form} token={token} />),
    });
  return withCookies(redirect(doneAddress(outcome, form, token), 303), visit.lines);
}

/** That page sends no referrer, and so no origin. Safari before 16.4 has no other way to name it. */
function isUnsubscribeOfOlderBrowser({ request }: Exchange, fields: URLSearchParams): boolean {
  return (
    fields.get("form") === "unsubscribe" &&
    request.headers.get("Origin") === "null" &&
    !request.headers.has("Sec-Fetch-Site")
  );
}

/** A lead is taken even when its page has moved, or its language changed, since the form was shown. */
async function pageOf(exchange: Exchange): Promise<PageOutcome> {
  let { url } = exchange;
  for (let hop = 0; hop < MAX_REDIRECTS && url.origin === exchange.url.origin; hop++) {
    const outcome = await outcomeFor(exchange, url);
    if (outcome.kind === "page") return outcome;
    url = new URL(outcome.location, url);
  }
  throw new Refusal(404, "There is no form at this address.");
}

function doneAddress(
  { visit: { url } }: PageOutcome,
  form: FormName,
  token: string | null,
): string {
  const kept = withoutParameters(splitQuery(url.search), (name) =>
    ["sent", "token", "link"].includes(name),
  );
  return `${url.pathname}${joinQuery([...kept, `sent=${form}`, ...(token ? [`token=${token}`] : [])])}#form-${form}`;
}
