import * as fc from "fast-check";
import { expect, test } from "vitest";
import { campaignsSchema } from "#domain/config/campaigns.ts";
import {
  campaignPhase,
  buildStartChange,
  buildStopChange,
  withCampaign,
  withoutCampaign,
} from "#domain/operator/campaign-edits.ts";
import { DAY } from "#domain/time.ts";
import { check } from "../support/property.ts";

const START = Date.parse("2026-11-27T08:00:00Z");
const sale = { id: "sale", startTimestamp: START, endTimestamp: START + 3 * DAY };
const writeCampaigns = (...campaigns) => JSON.stringify({ version: 1, owner: "Growth", campaigns });
const edited = (campaign, change) =>
  campaignsSchema.parse(
    JSON.parse(withCampaign(writeCampaigns(campaign), "sale", change, "Europe/Berlin")),
  ).campaigns[0];

test("an edit changes its own fields, and keeps placeholders, unknown fields and unchanged times as written", () => {
  const before = { ...sale, text: "{{brand}} sale", coupon: "OLD", ticket: 7 };
  const change = {
    startTimestamp: START,
    endTimestamp: START + DAY,
    coupon: null,
    text: undefined,
  };
  expect(
    JSON.parse(
      withCampaign(writeCampaigns(before, { id: "other" }), "sale", change, "Europe/Berlin"),
    ),
  ).toEqual({
    version: 1,
    owner: "Growth",
    campaigns: [
      { ...sale, endTimestamp: "2026-11-28T09:00:00+01:00", text: "{{brand}} sale", ticket: 7 },
      { id: "other" },
    ],
  });
});

test("a new id adds a campaign, even to an empty document", () => {
  expect(JSON.parse(withCampaign("", "new", { discount: 10 }, "UTC"))).toEqual({
    version: 1,
    campaigns: [{ id: "new", discount: 10 }],
  });
});

test("a campaign is found by the id that the site reads, without its spaces", () => {
  const text = writeCampaigns({ ...sale, id: " sale " });
  expect(JSON.parse(withCampaign(text, "sale", { discount: 5 }, "UTC")).campaigns).toHaveLength(1);
  expect(JSON.parse(withoutCampaign(text, "sale"))).toEqual({
    version: 1,
    owner: "Growth",
    campaigns: [],
  });
});

test("a document that cannot be read is never overwritten", () => {
  expect(() => withCampaign("{ broken", "sale", {}, "UTC")).toThrow("Restore an earlier revision");
});

test("a campaign is live from its start up to, but not at, its end", () => {
  const times = [START - 1, START, sale.endTimestamp - 1, sale.endTimestamp];
  expect(times.map((now) => campaignPhase(sale, now))).toEqual([
    "scheduled",
    "live",
    "live",
    "ended",
  ]);
});

test("started early it keeps its end, and started again it runs as long as before, with its countdown shown", () => {
  expect(edited(sale, buildStartChange(sale, START - DAY))).toEqual({
    ...sale,
    startTimestamp: START - DAY,
  });
  const hidden = { ...sale, hideCountdownStart: START + DAY };
  expect(edited(hidden, buildStartChange(hidden, START + 10 * DAY))).toEqual({
    id: "sale",
    startTimestamp: START + 10 * DAY,
    endTimestamp: START + 13 * DAY,
  });
});

test("only a live campaign can be stopped", () => {
  expect(() => buildStopChange(sale, START - 1)).toThrow("sale has not started");
  expect(() => buildStopChange(sale, sale.endTimestamp)).toThrow("sale has already ended");
});

test("at any time, starting makes it live and stopping then ends it, in a valid document", async () => {
  const span = fc.integer({ min: -400 * DAY, max: 400 * DAY });
  await check(
    fc.property(span, (offset) => {
      const now = START + offset;
      const started = edited(sale, buildStartChange(sale, now));
      expect(campaignPhase(started, now)).toBe("live");
      expect(campaignPhase(edited(started, buildStopChange(started, now)), now + 1)).toBe("ended");
    }),
  );
});
