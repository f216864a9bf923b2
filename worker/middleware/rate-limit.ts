import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { errorMessage } from "#domain/errors.ts";
import { logProblem } from "../http/log.ts";
import type { AppContext, AppEnv } from "./context.ts";

/** What is counted, and the binding that counts it. */
const LIMITS = {
  form: "FORM_LIMIT",
  events: "EVENT_LIMIT",
  consent: "EVENT_LIMIT",
  "sign-in": "SIGN_IN_LIMIT",
} as const;

export const clientAddress = (c: AppContext): string => c.req.header("CF-Connecting-IP") ?? "";

/** Counts a request against its sender's address. If the limiter itself fails, the request passes. */
export async function isWithinLimit(c: AppContext, name: keyof typeof LIMITS): Promise<boolean> {
  try {
    return (await c.env[LIMITS[name]].limit({ key: `${name} ${clientAddress(c)}` })).success;
  } catch (error) {
    logProblem("rate-limit-failed", { cause: errorMessage(error) });
    return true;
  }
}

export function rateLimit(name: keyof typeof LIMITS, message: string): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    if (!(await isWithinLimit(c, name))) throw new HTTPException(429, { message });
    await next();
  };
}
