import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { CAPTCHA_SECRETS, type Captcha } from "#domain/forms/captcha.ts";
import { callService, parseReply } from "../http/call-service.ts";
import { logProblem } from "../http/log.ts";
import type { AppContext } from "../middleware/context.ts";

const MAX_TOKEN_LENGTH = { visible: 8192, invisible: 8192, generic: 2048 };

const verdictSchema = z.object({
  success: z.boolean(),
  hostname: z.string().optional(),
  action: z.string().optional(),
  "error-codes": z.array(z.string()).default([]),
});
/** The error codes that say nothing about the visitor. */
const SERVICE_FAULT = /-secret$|^(invalid-keys|bad-request|internal-error)$/;

type CaptchaFlag = "captcha-missing" | "captcha-failed" | "captcha-unavailable";

/** Why a submission should be flagged, if it should. No answer here ever refuses one. */
export async function checkCaptcha(
  { env, var: { url, site } }: AppContext,
  captcha: Captcha,
  form: string,
  token: string | null,
): Promise<CaptchaFlag | undefined> {
  if (!token) return "captcha-missing";
  if (token.length > MAX_TOKEN_LENGTH[captcha.slot]) return "captcha-failed";
  try {
    const secret = env[CAPTCHA_SECRETS[captcha.slot]];
    if (!secret) throw new Error(`the Worker secret ${CAPTCHA_SECRETS[captcha.slot]} is not set`);
    const reply = await callService(
      captcha.verifyUrl,
      { method: "POST", body: new URLSearchParams({ secret, response: token }) },
      site.config.integrations.timeoutMs,
    );
    const { success, hostname, action, "error-codes": codes } = parseReply(reply, verdictSchema);
    const fault = codes.find((code) => SERVICE_FAULT.test(code));
    if (fault) throw new Error(`the service reports ${fault}`);
    // Only Turnstile ties a token to an action.
    const isForThisForm =
      hostname === url.hostname && (captcha.slot !== "generic" || action === form);
    return success && isForThisForm ? undefined : "captcha-failed";
  } catch (error) {
    logProblem("captcha-unavailable", { slot: captcha.slot, cause: errorMessage(error) });
    return "captcha-unavailable";
  }
}
