import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import { listOrderGroups } from "#domain/orders/groups.ts";
import { orderMessageSchema } from "#domain/orders/messages.ts";
import { ORDERS_PATH } from "#domain/routing/addresses.ts";
import { DAY, isoDay } from "#domain/time.ts";
import { InvalidInput } from "../http/invalid-input.ts";
import { findSignatureProblem } from "../http/webhook-signature.ts";
import type { AppEnv } from "../middleware/context.ts";
import { site } from "../middleware/site.ts";
import { maxBytes, validJson } from "../middleware/validators.ts";
import { storeOrder, storeRefund } from "./store.ts";

const signedByCheckout = createMiddleware<AppEnv>(async (c, next) => {
  const secret = c.env.ORDER_SECRET;
  if (!secret)
    throw new HTTPException(503, { message: "The Worker secret ORDER_SECRET is not set." });
  const body = await c.req.arrayBuffer();
  const message = await findSignatureProblem(secret, c.req.raw.headers, body, c.var.now);
  if (message) throw new HTTPException(401, { message });
  await next();
});

export const orderRoutes = new Hono<AppEnv>().post(
  ORDERS_PATH,
  maxBytes(16 * 1024),
  signedByCheckout,
  validJson(orderMessageSchema),
  site,
  async (c) => {
    const { type, data, timestamp = c.var.now } = c.req.valid("json");
    if (type === "order.refunded") return c.json({ outcome: await storeRefund(c.env.DB, data) });

    // No report reaches into the future, so such an order would seem to be lost.
    if (timestamp > c.var.now + DAY)
      throw new InvalidInput("The request is not valid.", [
        { path: ["timestamp"], code: "invalid_time", message: "expected a time that has passed" },
      ]);
    const paidAt = Math.min(timestamp, c.var.now);
    const groups = listOrderGroups(data, paidAt, c.var.site.campaigns);
    return c.json({ outcome: await storeOrder(c.env.DB, data, isoDay(paidAt), groups) });
  },
);
