import * as z from "zod";
import { FIRST_DAY } from "../analytics/period.ts";
import { currencyCode, identifier, timestamp } from "../config/fields.ts";

/** Ten billion units. Sums of such amounts stay exact in a JavaScript number. */
const MAX_AMOUNT = 1e12;

const reference = z
  .string()
  .regex(/^[\w.:#/-]{1,128}$/, "expected up to 128 letters, digits and . : # / - _");
const money = {
  amount: z
    .int("expected a whole number of hundredths, such as 799 for 7.99")
    .nonnegative()
    .max(MAX_AMOUNT),
  currency: z.string().toUpperCase().pipe(currencyCode),
};
/** A visitor can edit these in the link, so no text in them may cost the checkout its order. */
const fromLink = z.string().nullish();

// Both are strict, so that a checkout which sends a name or an address is told to stop.
const orderSchema = z.strictObject({
  id: reference,
  ...money,
  plan: identifier,
  /** The customer has ordered before, so this order is no experiment's conversion. */
  repeat: z.boolean().default(false),
  coupon: fromLink,
  campaign: fromLink,
  source: fromLink,
  utm_medium: fromLink,
  utm_campaign: fromLink,
  arm: fromLink,
});
const refundSchema = z.strictObject({ id: reference, order: reference, ...money });

// A time that was never set often comes as 0 or the year 1, and would hide the order from every report.
const paidAt = timestamp
  .refine((time) => time >= Date.parse(FIRST_DAY), "expected a time in 2000 or later")
  .optional();

export const orderMessageSchema = z.discriminatedUnion(
  "type",
  [
    z.strictObject({ type: z.literal("order.paid"), timestamp: paidAt, data: orderSchema }),
    z.strictObject({
      type: z.literal("order.refunded"),
      timestamp: timestamp.optional(),
      data: refundSchema,
    }),
  ],
  'expected an object whose type is "order.paid" or "order.refunded"',
);

export type Order = z.output<typeof orderSchema>;
export type Refund = z.output<typeof refundSchema>;
