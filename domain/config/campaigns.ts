import * as z from "zod";
import { withCode } from "../problems.ts";
import {
  audience,
  clearable,
  countryCode,
  couponCode,
  link,
  percent,
  timestamp,
  version,
} from "./fields.ts";

export const LOOKS = ["ember", "ticket", "midnight", "cyber"] as const;
export type Look = (typeof LOOKS)[number];

const sentence = z.string().trim().min(1).max(200);
const window = z.object({ startTimestamp: timestamp, endTimestamp: timestamp });

function endsAfterStart({ startTimestamp, endTimestamp }: z.output<typeof window>): boolean {
  return endTimestamp > startTimestamp;
}
const ENDS_AFTER_START = { path: ["endTimestamp"], ...withCode("end_before_start") };

export const campaignSchema = z
  .object({
    id: z.string().trim().min(1).max(64),
    ...window.shape,
    hideCountdownStart: clearable(timestamp),
    hideCountdownEnd: clearable(timestamp),
    /** One text for all, or one for each language code. */
    text: clearable(z.union([sentence, z.record(z.string(), sentence)])),
    link: clearable(link),
    coupon: clearable(couponCode),
    discount: clearable(percent),
    audience: clearable(audience),
    countries: clearable(z.array(countryCode)),
    look: clearable(z.enum(LOOKS)),
  })
  .refine(endsAfterStart, ENDS_AFTER_START)
  .refine(
    ({ hideCountdownStart = 0, hideCountdownEnd = Infinity }) =>
      hideCountdownEnd > hideCountdownStart,
    { path: ["hideCountdownEnd"], ...withCode("shown_before_hidden") },
  );

export const campaignsSchema = z.object({
  version,
  /** While this is off, business pages carry no sale banner. */
  businessCampaign: z.boolean().default(false),
  campaigns: z.array(campaignSchema),
  /** Bare windows: a plain banner and a countdown, with no coupon. */
  promotions: z.array(window.refine(endsAfterStart, ENDS_AFTER_START)).default([]),
});

export type Campaign = z.output<typeof campaignSchema>;
export type CampaignsConfig = z.output<typeof campaignsSchema>;
