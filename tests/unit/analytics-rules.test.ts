import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EVENT_NAMES, findEventProblem } from "#domain/analytics/events.ts";
import { redactAddress } from "#domain/analytics/redact-address.ts";
import { listPersonalParameters } from "#domain/forms/routes.ts";
import { check } from "../support/property.ts";

const FIELDS = { category: "Main Interactions", action: "Clicks", label: "plans" };
const PERSONAL = ["email", "name", "phone", "comment", "country", "address", "licenseAmount"];

test.each([
  ["", FIELDS, "Event name is missing"],
  [
    "hover",
    FIELDS,
    "Event name should be one of these: click, page_view, submit, download, show, scroll, page_view_v2",
  ],
  ["click", { ...FIELDS, action: "" }, "Analytics event is missing its action"],
  ["click", { ...FIELDS, category: undefined }, "Analytics event is missing its category"],
  ["click", { ...FIELDS, label: "" }, "Analytics event is missing its label"],
  ...EVENT_NAMES.map((name) => [name, FIELDS, undefined]),
])("the event %j with %j has the problem %j", (name, fields, problem) => {
  expect(findEventProblem(name, fields)).toBe(problem);
});

test.each([
  ["https://example.com/a?email=a%40b.c&utm_source=x", "https://example.com/a?utm_source=x"],
  ["https://example.com/a?EMAIL=1&%6Eame=2&phone", "https://example.com/a"],
  [
    "https://example.com/a?_gl=1*a~b%2Bc&username=x#email=1",
    "https://example.com/a?_gl=1*a~b%2Bc&username=x",
  ],
  ["", ""],
])("%j is tracked as %j", (address, tracked) => {
  expect(redactAddress(address, listPersonalParameters({}))).toBe(tracked);
});

test("a tracked address loses the personal parameters and keeps the others in order", () => {
  const name = fc.constantFrom(...PERSONAL, "q", "utm_source", "gclid");
  return check(
    fc.property(fc.array(fc.tuple(name, fc.string())), (pairs) => {
      const tracked = new URL(
        redactAddress(
          `https://example.com/?${new URLSearchParams(pairs)}`,
          listPersonalParameters({}),
        ),
      );
      expect([...tracked.searchParams]).toEqual(pairs.filter(([key]) => !PERSONAL.includes(key)));
    }),
  );
});
