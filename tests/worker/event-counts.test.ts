import { describe, expect, test } from "vitest";
import { readReport, sendEvents, VIEW } from "./support/counts.ts";
import { startSite } from "./support/site.ts";

describe("daily counts", () => {
  test.each([
    ["before a choice", 204, [VIEW], { country: "DE" }],
    ["after a refusal", 204, [VIEW], { cookie: "consent=accepted,ES_FU_AD" }],
    ["from another origin", 403, [VIEW], { headers: { Origin: "https://example.org" } }],
    ["with an unknown name", 422, [{ ...VIEW, name: "hover" }], {}],
    ["with no event", 422, [], {}],
    ["with 21 events", 422, Array(21).fill(VIEW), {}],
    ["that is no JSON", 422, "{", {}],
    ["over 16 kB", 413, " ".repeat(17_000), {}],
  ])("take nothing from a batch %s", async (_name, status, events, options) => {
    const site = await startSite();
    expect((await sendEvents(site, events, options)).status).toBe(status);
    expect((await readReport(site)).totals.views).toBe(0);
  });
});
