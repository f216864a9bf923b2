import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import { MAX_FORM_BYTES, type FormName } from "#domain/forms/definitions.ts";
import { joinQuery, splitQuery, withoutParameters } from "#domain/routing/query.ts";
import { readForm, tooLarge } from "../http/body.ts";
import { redirect, wantsJson } from "../http/responses.ts";
import { canSign } from "../http/signed-tokens.ts";
import type { AppEnv } from "../middleware/context.ts";
import { decideForVisitor } from "../middleware/decision.ts";
import { sameOrigin } from "../middleware/same-origin.ts";
import { withVisitor } from "../middleware/visitor.ts";
import { loadPage } from "../pages/load-page.tsx";
import { pageResponse } from "../pages/routes.tsx";
import { render } from "../render/context.tsx";
import { FormCard, FormDone } from "../sections/form/form-card.tsx";
import { signReportToken } from "./links.ts";
import { explainOversize, receiveForm, type FormFailure } from "./receive.ts";

const MAX_REDIRECTS = 2;

interface Posted {
  fields: URLSearchParams;
  /** RFC 8058: a mail provider posts this to a signed link, from anywhere, and must get no redirect. */
  isOneClick: boolean;
  oversize: FormFailure | undefined;
}

/** Reads the fields and checks their origin. Each form's own rules come later, so that their errors can be shown in it. */
const postedForm = createMiddleware<AppEnv, string, { out: { form: Posted } }>(async (c, next) => {
  const { fields, isTruncated } = await readForm(c.req.raw, MAX_FORM_BYTES);
  const oversize = isTruncated ? explainOversize(c.var.now, fields) : undefined;
  if (isTruncated && !oversize) throw tooLarge(MAX_FORM_BYTES);
  const isOneClick = fields.get("List-Unsubscribe") === "One-Click" && !fields.has("email");
  c.req.addValidatedData("form", { fields, isOneClick, oversize } satisfies Posted);
  // The unsubscribe page sends no referrer, so Safari before 16.4 cannot name its origin at all.
  const isOldSafari =
    fields.get("form") === "unsubscribe" &&
    c.req.header("Origin") === "null" &&
    !c.req.header("Sec-Fetch-Site");
  await (isOneClick || isOldSafari ? next() : sameOrigin(c, next));
});

/** A lead is taken even when its page has moved, or its language changed, since the form was shown. */
const followRedirects = createMiddleware<AppEnv>(async (c, next) => {
  let { url } = c.var;
  for (let hop = 0; hop < MAX_REDIRECTS && url.origin === c.var.url.origin; hop++) {
    const decided = decideForVisitor(c, url);
    if (decided.kind === "page") {
      c.set("url", url);
      c.set("decision", decided);
      return next();
    }
    url = new URL(decided.location, url);
  }
  throw new HTTPException(404, { message: "There is no form at this address." });
});

export const formRoutes = new Hono<AppEnv>();

/** A form posts to its own page, so a visitor without scripts stays at the address they know. */
formRoutes.post("*", postedForm, ...withVisitor, followRedirects, async (c) => {
  const { fields, isOneClick, oversize } = c.req.valid("form");
  const page = await loadPage(c);
  const { context, visit } = page;
  const name = isOneClick ? "unsubscribe" : fields.get("form");
  const form = page.sections
    .map((section) => section.type === "form" && section.form)
    .find((one) => one === name);
  if (!form)
    throw new HTTPException(page.template === "not-found" ? 404 : 405, {
      message: "This page has no such form.",
    });
  if (visit.preview?.isSigned)
    throw new HTTPException(403, { message: "A preview sends no forms. End the preview first." });

  const isJson = wantsJson(c.req.raw);
  // Cookies go only with an answer that leads to a whole page.
  if (isJson || isOneClick) c.var.cookies.outgoing.length = 0;
  const failure = oversize ?? (await receiveForm(c, form, fields));
  if (failure) {
    visit.attempt = failure.attempt;
    if (failure.status === 429) c.header("Retry-After", "60");
    if (!isJson) return pageResponse(c, page, failure.status);
    const html = render(context, <FormCard form={form} visit={visit} />);
    return c.json({ sent: false, html }, failure.status);
  }
  if (isOneClick) return c.text("Unsubscribed.\n");
  const token = form === "report" && canSign(c) ? await signReportToken(c) : null;
  if (!isJson) return redirect(sentAddress(visit.url, form, token), 303);
  return c.json({ sent: true, html: render(context, <FormDone form={form} token={token} />) });
});

function sentAddress({ pathname, search }: URL, form: FormName, token: string | null): string {
  const kept = withoutParameters(splitQuery(search), (name) =>
    ["sent", "token", "link"].includes(name),
  );
  const added = new URLSearchParams({ sent: form, ...(token && { token }) });
  return `${pathname}${joinQuery([...kept, String(added)])}#form-${form}`;
}
