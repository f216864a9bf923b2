import { expect, test } from "vitest";
import { connectOperator } from "./support/operator.ts";
import { startSite } from "./support/site.ts";

const WINDOW = { startTimestamp: 0, endTimestamp: "2099-01-01T00:00:00Z" };

async function refuse(name, document) {
  const operator = connectOperator(await startSite());
  const text =
    typeof document === "string" ? document : JSON.stringify({ version: 1, ...document });
  const error = await operator.save(name, text, { baseRevision: 1 }).catch((thrown) => thrown);
  expect(error.status).toBe(422);
  return error;
}

test.each([
  [{ id: undefined }, "id", "required", "expected string, received undefined"],
  [{ id: null }, "id", "required", "expected string, received null"],
  [{ id: " " }, "id", "required", "Too small: expected string to have >=1 characters"],
  [{ id: 7 }, "id", "invalid_type", "expected string, received number"],
  [{ audience: "all" }, "audience", "invalid_value", 'expected one of "personal"|"business"'],
  [{ discount: 150 }, "discount", "invalid_percentage", "expected a percentage such as 30"],
  [{ endTimestamp: 0 }, "endTimestamp", "end_before_start", "expected a time after the start"],
  [
    { hideCountdownStart: 2, hideCountdownEnd: 1 },
    "hideCountdownEnd",
    "shown_before_hidden",
    "expected a time after hideCountdownStart",
  ],
  [
    { startTimestamp: "soon" },
    "startTimestamp",
    "invalid_time",
    "expected epoch milliseconds, or a time with an offset such as 2026-11-27T09:00:00+01:00",
  ],
])("a campaign with %o is refused at %s as %s", async (fields, field, code, message) => {
  const campaigns = [{ id: "a", ...WINDOW, ...fields }];
  const { issues, problems } = await refuse("campaigns", { campaigns });
  expect(issues).toMatchObject([{ path: ["campaigns", 0, field], code, message }]);
  expect(problems).toEqual([`campaigns[0].${field}: ${message}`]);
});

test("a value beyond a limit comes with that limit", async () => {
  const cookies = [{ name: "tag", type: "analytics", purpose: "x".repeat(201), days: 1.5 }];
  const { issues } = await refuse("consent", { revision: 0, lifetimeDays: 401, cookies });
  expect(issues.map(({ path, code, bound }) => [path, code, bound])).toEqual([
    [["revision"], "too_small", { limit: 0, inclusive: false }],
    [["lifetimeDays"], "too_big", { limit: 400, inclusive: true }],
    [["cookies", 0, "purpose"], "too_big", { limit: 200, inclusive: true, unit: "characters" }],
    [["cookies", 0, "days"], "not_integer", undefined],
  ]);
});

test("a price that is not in hundredths has its own code", async () => {
  const plan = { id: "a", audience: "personal", storageGb: 1, prices: { USD: { month: 7.99 } } };
  const { issues } = await refuse("pricing", { plans: [plan] });
  expect(issues).toMatchObject([
    { path: ["plans", 0, "prices", "USD", "month"], code: "invalid_price" },
  ]);
});

test("a problem with the whole document has an empty path", async () => {
  expect((await refuse("site", "{")).issues).toMatchObject([{ path: [], code: "invalid_json" }]);
  const { issues } = await refuse("redirects", { redirects: [{ from: "/", to: "/elsewhere" }] });
  expect(issues).toMatchObject([{ path: [], code: "hides-page" }]);
});

test("problems beyond the first 20 are counted in a last one", async () => {
  const { issues } = await refuse("campaigns", {
    campaigns: Array.from({ length: 23 }, () => WINDOW),
  });
  expect(issues.slice(20)).toEqual([{ path: [], code: "more", message: "and 3 more" }]);
});
