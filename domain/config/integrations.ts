import * as z from "zod";
import { CAPTCHA_SLOTS } from "../forms/captcha.ts";
import { formName } from "../forms/names.ts";
import {
  clearable,
  hostName,
  identifier,
  serviceAddress,
  serviceOrigin,
  version,
  webAddress,
} from "./fields.ts";

/** One source of a Content-Security-Policy. It admits no keyword and cannot start a new directive. */
const policySource = z
  .string()
  .trim()
  .regex(
    /^((https?|wss?):\/\/)?(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?(\/[\w./-]*)?$/i,
    "expected a host such as https://cdn.example.com or https://*.example.com",
  );
const sources = z.array(policySource).max(50).default([]);

/** `origin` replaces the provider's own, as www.recaptcha.net does where Google is blocked. */
const captchaKey = clearable(
  z.object({ siteKey: z.string().trim().min(1).max(100), origin: clearable(serviceOrigin) }),
);

export const GOOGLE_TAG_ORIGIN = "https://www.googletagmanager.com";

export const integrationsSchema = z.object({
  version,
  /** Where the tag manager and the analytics tag load from. */
  tagOrigin: serviceOrigin.default(GOOGLE_TAG_ORIGIN),
  tagManager: clearable(z.object({ id: identifier })),
  analyticsTag: clearable(z.object({ id: identifier, cookieDomain: clearable(hostName) })),
  /** Sister hosts whose links carry a visit over to this site. */
  linkerDomains: z.array(hostName).max(50).default([]),
  pixel: clearable(z.object({ url: serviceAddress })),
  /** The site's own daily counts. */
  counts: z
    .object({
      enabled: z.boolean().default(true),
      /** The rows of D1 that counts may write in a day. Beyond it they wait. */
      dailyWriteBudget: z.int().nonnegative().default(10_000),
    })
    .prefault({}),
  captcha: z
    .object({
      visible: captchaKey,
      invisible: captchaKey,
      generic: captchaKey,
      /** Which slot each form uses. A form has no captcha until its slot has a key. */
      forms: z.record(formName, z.enum(CAPTCHA_SLOTS)).default({}),
    })
    .prefault({}),
  /** Gets each lead and unsubscribe. */
  webhook: clearable(z.object({ url: webAddress })),
  /** Submissions are deleted at this age. */
  submissionDays: z.int().positive().default(730),
  productApi: clearable(z.object({ origin: serviceOrigin })),
  dynamicPricing: clearable(z.object({ url: webAddress })),
  /** How long any outside service gets to answer. */
  timeoutMs: z.int().min(100).max(20_000).default(5000),
  /** Further hosts for an operator's own tags. */
  allowedHosts: z
    .object({
      script: sources,
      connect: sources,
      image: sources,
      frame: sources,
      style: sources,
      font: sources,
    })
    .prefault({}),
});

export type IntegrationsConfig = z.output<typeof integrationsSchema>;

/** Whether a third party's script would run on the public pages. */
export function usesTags({ tagManager, analyticsTag }: IntegrationsConfig): boolean {
  return tagManager !== undefined || analyticsTag !== undefined;
}
