import { errorMessage } from "#domain/errors.ts";
import { findCaptcha } from "#domain/forms/captcha.ts";
import {
  fieldNames,
  FORM_NAMES,
  HONEYPOT_FIELD,
  type FormName,
} from "#domain/forms/definitions.ts";
import { validateForm } from "#domain/forms/schemas.ts";
import { isoDay } from "#domain/time.ts";
import type { Run } from "../exchange.ts";
import { isWithinLimit } from "../http/requests.ts";
import { logProblem } from "../log.ts";
import { checkCaptcha } from "../services/captcha.ts";
import { deliverOutbox } from "../services/webhook.ts";
import type { PageVisit } from "../visit/page-visit.ts";
import type { FormAttempt } from "./attempt.ts";
import { emailInLink } from "./links.ts";
import { storeSubmission } from "./submissions.ts";

export interface Setback {
  status: number;
  attempt: FormAttempt;
}

function attemptOf({ now }: Run, form: FormName, fields: URLSearchParams): FormAttempt {
  return {
    form,
    // A sender without a nonce, such as a mail provider, is still safe from its own retries.
    nonce: fields.get("nonce")?.slice(0, 64) || isoDay(now),
    typed: Object.fromEntries(fieldNames(form).map((name) => [name, fields.get(name) ?? ""])),
    errors: {},
  };
}

/** From the start of a body that is too large: the field into which too much was pasted, if there is one. */
export function oversizeSetback(run: Run, fields: URLSearchParams): Setback | undefined {
  const form = FORM_NAMES.find((name) => name === fields.get("form"));
  if (!form) return undefined;
  const attempt = attemptOf(run, form, fields);
  const checked = validateForm(form, attempt.typed);
  // A field after the cut only seems to be empty.
  const errors = Object.entries("errors" in checked ? checked.errors : {}).filter(
    ([, error]) => error === "tooLong",
  );
  if (errors.length === 0) return undefined;
  return { status: 413, attempt: { ...attempt, errors: Object.fromEntries(errors) } };
}

/** Checks and stores a submission. Gives nothing once it is in D1, and otherwise what to show. */
export async function receiveForm(
  visit: PageVisit,
  form: FormName,
  fields: URLSearchParams,
): Promise<Setback | undefined> {
  const { exchange, site } = visit;
  const { integrations } = site.config;
  const attempt = attemptOf(exchange, form, fields);
  const setback = (status: number, cause: Partial<FormAttempt>): Setback => ({
    status,
    attempt: { ...attempt, ...cause },
  });

  const token =
    form === "unsubscribe" && !fields.has("email") ? visit.url.searchParams.get("token") : null;
  const linked = await emailInLink(exchange, token);
  if (token !== null && !linked) return setback(422, { problem: "link" });
  const checked = validateForm(form, linked ? { email: linked } : attempt.typed);
  if ("errors" in checked) return setback(422, { errors: checked.errors });
  // A mail provider sends many people's signed links from one address.
  if (!linked && !(await isWithinLimit(exchange.env.FORM_LIMIT, exchange, "form")))
    return setback(429, { problem: "tooMany" });

  // A captcha's token works once, so it is spent only on a form that is otherwise in order.
  const captcha = linked ? undefined : findCaptcha(form, integrations);
  const captchaFlag =
    captcha &&
    (await checkCaptcha(exchange, {
      captcha,
      form,
      token: fields.get(captcha.field),
      timeoutMs: integrations.timeoutMs,
    }));
  const flags = [fields.get(HONEYPOT_FIELD) ? "honeypot" : undefined, captchaFlag].filter(
    (flag) => flag !== undefined,
  );
  try {
    const id = await storeSubmission(exchange.env.DB, {
      form,
      nonce: attempt.nonce,
      values: checked.values,
      flags,
      page: visit.path,
      language: visit.language.code,
      now: exchange.now,
      isForWebhook: integrations.webhook !== undefined,
    });
    exchange.later("webhook-failed", deliverOutbox(exchange, site, id));
    return undefined;
  } catch (error) {
    logProblem("submission-not-stored", { form, cause: errorMessage(error) });
    return setback(503, { problem: "notSaved" });
  }
}
