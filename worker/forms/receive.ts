import { readSource } from "#domain/analytics/visit.ts";
import { errorMessage } from "#domain/errors.ts";
import { findCaptcha } from "#domain/forms/captcha.ts";
import {
  fieldNames,
  FORM_NAMES,
  HONEYPOT_FIELD,
  type FormName,
} from "#domain/forms/definitions.ts";
import { validateForm, type FormAttempt } from "#domain/forms/schemas.ts";
import { isoDay } from "#domain/time.ts";
import { countLead } from "../analytics/leads.ts";
import { logProblem } from "../http/log.ts";
import { readUnsubscribeToken } from "../http/signed-tokens.ts";
import type { AppContext } from "../middleware/context.ts";
import { isWithinLimit } from "../middleware/rate-limit.ts";
import { checkCaptcha } from "./captcha.ts";
import { storeSubmission } from "./submissions.ts";
import { deliverOutbox } from "./webhook.ts";

/** A submission that was not stored, and the status to show it with. */
export interface FormFailure {
  status: 413 | 422 | 429 | 503;
  attempt: FormAttempt;
}

function readAttempt(now: number, form: FormName, fields: URLSearchParams): FormAttempt {
  return {
    form,
    // A sender without a nonce, such as a mail provider, is still safe from its own retries.
    nonce: fields.get("nonce")?.slice(0, 64) || isoDay(now),
    typed: Object.fromEntries(fieldNames(form).map((name) => [name, fields.get(name) ?? ""])),
    errors: {},
  };
}

/** Finds the field into which too much was pasted, from the start of a body that is too large. */
export function explainOversize(now: number, fields: URLSearchParams): FormFailure | undefined {
  const form = FORM_NAMES.find((name) => name === fields.get("form"));
  if (!form) return undefined;
  const attempt = readAttempt(now, form, fields);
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
  c: AppContext,
  form: FormName,
  fields: URLSearchParams,
): Promise<FormFailure | undefined> {
  const { site, url, now, decision, visitor, waitUntil } = c.var;
  const { integrations } = site.config;
  const attempt = readAttempt(now, form, fields);
  const fail = (status: FormFailure["status"], cause: Partial<FormAttempt>): FormFailure => ({
    status,
    attempt: { ...attempt, ...cause },
  });

  const token =
    form === "unsubscribe" && !fields.has("email") ? url.searchParams.get("token") : null;
  const linked = await readUnsubscribeToken(c, token);
  if (token !== null && !linked) return fail(422, { problem: "link" });
  const checked = validateForm(form, linked ? { email: linked } : attempt.typed);
  if ("errors" in checked) return fail(422, { errors: checked.errors });
  // Signed links skip the limit, since a mail provider sends many people's from one address.
  if (!linked && !(await isWithinLimit(c, "form"))) return fail(429, { problem: "tooMany" });

  // A captcha's token works once, so it is spent only on a form that is otherwise in order.
  const captcha = linked ? undefined : findCaptcha(form, integrations);
  const captchaFlag = captcha && (await checkCaptcha(c, captcha, form, fields.get(captcha.field)));
  const flags = [fields.get(HONEYPOT_FIELD) ? "honeypot" : undefined, captchaFlag].filter(
    (flag) => flag !== undefined,
  );
  try {
    const { id, isNewlyClean } = await storeSubmission(c.env.DB, {
      form,
      nonce: attempt.nonce,
      values: checked.values,
      flags,
      page: decision.path,
      language: decision.language.code,
      source:
        form === "unsubscribe"
          ? undefined
          : readSource(url.searchParams, visitor.jar, visitor.consent),
      now,
      isForWebhook: integrations.webhook !== undefined,
    });
    if (isNewlyClean && form !== "unsubscribe") countLead(c, form);
    waitUntil("webhook-failed", deliverOutbox(c, site, id));
    return undefined;
  } catch (error) {
    logProblem("submission-not-stored", { form, cause: errorMessage(error) });
    return fail(503, { problem: "notSaved" });
  }
}
