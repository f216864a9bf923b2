import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { findMissing, findMissingFields } from "./support/fields.ts";
import { readFixture } from "./support/fixture.ts";
import { siteForFile, VARIABLES } from "./support/site.ts";

const site = siteForFile();
const offered = readFixture("offered/webhook.json");

/** The payload of the one delivery of this type, once its headers and signature are checked. */
async function receive(type) {
  const find = () =>
    site.calls.filter(
      ({ url, body }) => url === "https://crm.example/hooks/site" && JSON.parse(body).type === type,
    );
  await expect.poll(find).toHaveLength(1);
  const [{ headers, body }] = find();
  const signed = `${headers.get("Webhook-Id")}.${headers.get("Webhook-Timestamp")}.${body}`;
  const signature = createHmac("sha256", VARIABLES.WEBHOOK_SECRET).update(signed).digest("base64");
  expect(findMissing(offered.headers, [...headers.keys()])).toEqual([]);
  expect(headers.get("Webhook-Signature")).toBe(`v1,${signature}`);
  return JSON.parse(body);
}

test("the lead that the release could not deliver goes out, with every field", async () => {
  const { leads } = readFixture("stored/answers.json");
  const { delivery: _, ...pending } = leads.find(({ delivery }) => delivery === "pending");
  await site.runCron();
  const payload = await receive("lead.created");
  expect(payload.data).toMatchObject(pending);
  expect(findMissingFields(offered["lead.created"], payload)).toEqual([]);
});

test("an unsubscribe goes out with every field", async () => {
  await site.post("/unsubscribe", { form: "unsubscribe", email: "dana@example.com" });
  const payload = await receive("unsubscribe.requested");
  expect(findMissingFields(offered["unsubscribe.requested"], payload)).toEqual([]);
});
