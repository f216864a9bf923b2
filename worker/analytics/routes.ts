import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { MAX_BATCH_SIZE } from "#domain/analytics/events.ts";
import { readSource } from "#domain/analytics/visit.ts";
import { classifyDevice } from "#domain/platform.ts";
import { EVENTS_PATH } from "#domain/routing/addresses.ts";
import { addCounts, noteDropped } from "../counters/counters.ts";
import { countArms } from "../experiments/counts.ts";
import type { AppEnv } from "../middleware/context.ts";
import { isWithinLimit } from "../middleware/rate-limit.ts";
import { sameOrigin } from "../middleware/same-origin.ts";
import { maxBytes, validJson } from "../middleware/validators.ts";
import { withVisitor } from "../middleware/visitor.ts";
import { isFromBot } from "./bots.ts";
import { countSentEvent, eventSchema } from "./event-counts.ts";

const batchSchema = z.object({ events: z.array(eventSchema).min(1).max(MAX_BATCH_SIZE) });

export const analyticsRoutes = new Hono<AppEnv>();

/** Answers once a counter has stored the batch. The browser sends a beacon, so nobody waits. */
analyticsRoutes.post(
  EVENTS_PATH,
  sameOrigin,
  maxBytes(16 * 1024),
  validJson(batchSchema),
  ...withVisitor,
  async (c) => {
    const { site, visitor } = c.var;
    const source = readSource(new URLSearchParams(), visitor.jar, visitor.consent);
    if (!source || !site.config.integrations.counts.enabled || visitor.preview?.isSigned)
      return c.body(null, 204);

    const { events } = c.req.valid("json");
    const views = events.filter(({ name }) => name === "page_view").length;
    const losses = { views, events: events.length - views };
    if (isFromBot(c)) {
      noteDropped(c, "bot", losses);
      return c.body(null, 204);
    }
    if (!(await isWithinLimit(c, "events"))) {
      noteDropped(c, "rate-limit", losses);
      throw new HTTPException(429, { message: "Too many batches. Wait a minute." });
    }

    const device = classifyDevice(c.req.header("User-Agent") ?? "");
    const sender = { source, country: visitor.country, device };
    const counts = events.flatMap((event) => countSentEvent(site, sender, event));
    counts.push(...countArms(c, events));
    if (counts.length === 0) return c.body(null, 204);
    const adding = addCounts(c, counts, losses);
    // A beacon's connection often closes with its page, which would end the request.
    c.var.waitUntil("counter-failed", adding);
    if (await adding) return c.body(null, 204);
    throw new HTTPException(503, { message: "The events could not be stored." });
  },
);
