import { Hono } from "hono";
import { OFFER_PATH } from "#domain/routing/addresses.ts";
import type { AppEnv } from "../middleware/context.ts";
import { withVisitor } from "../middleware/visitor.ts";
import { readCampaigns } from "../render/visit.ts";
import { offerVersion } from "./page-offers.ts";

/** An open tab compares this with its own version, and fetches its page again if they differ. */
export const offerRoutes = new Hono<AppEnv>().get(OFFER_PATH, ...withVisitor, (c) => {
  const { site, visitor } = c.var;
  const campaigns = readCampaigns(c, site);
  return c.json({ version: offerVersion({ ...visitor, site, campaigns }, visitor.coupons) });
});
