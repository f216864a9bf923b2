import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import {
  MAX_FORM_BYTES,
  SHOWN_AT_FIELD,
  UNSUBSCRIBE_FORM,
  VERSION_FIELD,
} from "#domain/forms/definitions.ts";
import { readForm, tooLarge } from "../http/body.ts";
import { redirect, wantsJson } from "../http/responses.ts";
import { canSign } from "../http/signed-tokens.ts";
import type { AppEnv } from "../middleware/context.ts";
import { sameOrigin } from "../middleware/same-origin.ts";
import { withVisitor } from "../middleware/visitor.ts";
import { pageResponse } from "../pages/routes.tsx";
import { render } from "../render/context.tsx";
import { formAddress } from "../sections/form/address.ts";
import { FormCard } from "../sections/form/form-card.tsx";
import { Thanks } from "../sections/form/thanks.tsx";
import { isCurrent } from "../storage/forms.ts";
import { loadFormPage, withOnlyCard } from "./form-page.tsx";
import { signDownloadToken } from "./links.ts";
import { findPostedForm } from "./posted-form.ts";
import { explainOversize, receiveForm } from "./receive.ts";

interface Posted {
  fields: URLSearchParams;
  /** RFC 8058: a mail provider posts this to a signed link, from anywhere, and must get no redirect. */
  isOneClick: boolean;
  isTruncated: boolean;
}

/** Reads the fields and checks their origin. Each form's own rules come later, so that their errors can be shown in it. */
const postedForm = createMiddleware<AppEnv, string, { out: { form: Posted } }>(async (c, next) => {
  const { fields, isTruncated } = await readForm(c.req.raw, MAX_FORM_BYTES);
  if (isTruncated && !fields.has("form")) throw tooLarge(MAX_FORM_BYTES);
  const isOneClick = fields.get("List-Unsubscribe") === "One-Click" && !fields.has("email");
  c.req.addValidatedData("form", { fields, isOneClick, isTruncated } satisfies Posted);
  // The unsubscribe page sends no referrer, so Safari before 16.4 cannot name its origin at all.
  const isOldSafari =
    fields.get("form") === UNSUBSCRIBE_FORM &&
    c.req.header("Origin") === "null" &&
    !c.req.header("Sec-Fetch-Site");
  await (isOneClick || isOldSafari ? next() : sameOrigin(c, next));
});

export const formRoutes = new Hono<AppEnv>();

/** A form posts to its own page, so a visitor without scripts stays at the address they know. */
formRoutes.post("*", postedForm, ...withVisitor, async (c) => {
  const { fields, isOneClick, isTruncated } = c.req.valid("form");
  const name = isOneClick ? UNSUBSCRIBE_FORM : (fields.get("form") ?? "");
  const form = await findPostedForm(c, name, fields.get(VERSION_FIELD));
  const oversize = isTruncated && form ? explainOversize(c.var.now, form, fields) : undefined;
  if (isTruncated && !oversize) throw tooLarge(MAX_FORM_BYTES);
  const wasShownHere = fields.get(SHOWN_AT_FIELD) === c.var.url.pathname;
  const { page, hasForm, isRedirected } = await loadFormPage(c, name);
  const { context, visit } = page;
  const isLinked = name === UNSUBSCRIBE_FORM && visit.linkedEmail !== undefined;
  // What a visitor typed is taken even when its page was redirected, deleted or edited meanwhile.
  if (!form || !(hasForm || isRedirected || wasShownHere || isLinked))
    throw new HTTPException(page.template === "not-found" ? 404 : 405, {
      message: "This page has no such form.",
    });
  if (visit.preview?.isSigned)
    throw new HTTPException(403, { message: "A preview sends no forms. End the preview first." });

  const isAsShown = hasForm && isCurrent(visit.site.release, form);
  const isJson = wantsJson(c.req.raw);
  // Cookies go only with an answer that leads to a whole page.
  if (isJson || isOneClick) c.var.cookies.outgoing.length = 0;
  const failure = oversize ?? (await receiveForm(c, context, form, fields));
  if (failure) {
    visit.attempt = failure.attempt;
    if (failure.status === 429) c.header("Retry-After", "60");
    const card = <FormCard form={form} visit={visit} />;
    if (isJson) return c.json({ sent: false, html: render(context, card) }, failure.status);
    return pageResponse(c, isAsShown ? page : withOnlyCard(page, card), failure.status);
  }
  if (isOneClick) return c.text("Unsubscribed.\n");
  const token = form.download && canSign(c) ? await signDownloadToken(c, form.download.file) : null;
  const thanks = <Thanks form={form} url={hasForm ? visit.url : undefined} token={token} />;
  if (isJson) return c.json({ sent: true, html: render(context, thanks) });
  if (isAsShown)
    return redirect(formAddress(visit.url, name, { sent: name, ...(token && { token }) }), 303);
  // No address can show these thanks, so they are the answer. It may hold a download's token.
  visit.isPrivate = true;
  return pageResponse(c, withOnlyCard(page, thanks), 200);
});
