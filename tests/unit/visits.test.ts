import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FUNNEL_STEPS } from "#domain/analytics/events.ts";
import { advanceVisit, keepVisitAlive, openVisit } from "#domain/analytics/funnel.ts";
import { Tally } from "#domain/analytics/tally.ts";
import { encodeVisit, findSource, readVisit } from "#domain/analytics/visit.ts";
import { findP75, roundVital } from "#domain/analytics/vitals.ts";
import { ACCEPTED } from "#domain/consent/settings.ts";
import { CookieJar } from "#domain/cookies/jar.ts";
import { classifyDevice } from "#domain/platform.ts";
import { MINUTE } from "#domain/time.ts";
import { check } from "../support/property.ts";

const NOW = Date.UTC(2026, 5, 15);
const sourceOf = (query, host) => findSource((name) => new URLSearchParams(query).get(name), host);
const text = fc.oneof(fc.string({ unit: "binary", maxLength: 120, size: "max" }), fc.string());

test.each([
  ["utm_source=News&utm_medium=email", "mail.test", "News"],
  ["", "www.search.test", "search.test"],
  ["utm_campaign=winter", "", "direct"],
  ["utm_source=+", "", undefined],
  ["utm_source=ann%40mail.test", "", "other"],
  [`utm_source=${"a".repeat(101)}`, "", "other"],
])("the source of ?%s from %s is %s", (query, host, source) => {
  expect(sourceOf(query, host)?.source).toBe(source);
});

test("any visit comes back from its cookie whole, however many offers it has met", () =>
  check(
    fc.property(fc.tuple(text, text, text, text), ([source, medium, campaign, host]) => {
      const query = { utm_source: source, utm_medium: medium, utm_campaign: campaign };
      let visit = openVisit(
        undefined,
        findSource((name) => query[name], host),
        NOW,
      );
      for (let offer = 0; offer < 15; offer++)
        ({ visit } = advanceVisit(visit, "plans", { coupon: `C${offer}`, campaign: `s${offer}` }));
      let header = "";
      const access = {
        read: () => header,
        write: (line) => ([header] = line.split(";")),
        warn: expect.unreachable,
      };
      const jar = new CookieJar(access, { domains: [], secure: true }, []);
      jar.setIfAllowed(ACCEPTED, "visit", encodeVisit(visit));
      expect(readVisit(jar)).toEqual(visit);
    }),
  ));

test("each step counts once under the source and under each coupon, and never without those before it", () => {
  const action = fc.tuple(fc.constantFrom(...FUNNEL_STEPS), fc.constantFrom("", "A", "B", "C"));
  return check(
    fc.property(fc.array(action, { minLength: 1 }), (actions) => {
      let visit = openVisit(undefined, undefined, NOW);
      const counted = {};
      for (const [step, coupon] of actions) {
        const advanced = advanceVisit(visit, step, { coupon });
        visit = advanced.visit;
        (counted.source ??= []).push(...(advanced.steps.source ?? []));
        (counted[coupon] ??= []).push(...(advanced.steps.coupon ?? []));
      }
      for (const [name, steps] of Object.entries(counted)) {
        const own = actions.filter(([, coupon]) => name === "source" || name === coupon);
        const furthest = Math.max(...own.map(([step]) => FUNNEL_STEPS.indexOf(step)));
        expect(steps).toEqual(FUNNEL_STEPS.slice(0, furthest + 1));
      }
    }),
  );
});

test("a visit lasts through 30 idle minutes, and scrolling does not bring an ended one back", () => {
  const { visit } = advanceVisit(openVisit(undefined, undefined, NOW), "visits", {});
  const isOpenAt = (stored, minutes) =>
    openVisit(stored, undefined, NOW + minutes * MINUTE).steps === stored.steps;
  expect([isOpenAt(visit, 30), isOpenAt(visit, 31)]).toEqual([true, false]);
  expect(isOpenAt(keepVisitAlive(visit, NOW + 20 * MINUTE), 45)).toBe(true);
  expect(isOpenAt(keepVisitAlive(visit, NOW + 40 * MINUTE), 45)).toBe(false);
});

test("a table keeps its total and its limit, however its counts are batched", () => {
  const batch = fc.array(fc.tuple(fc.nat(400), fc.integer({ min: 1, max: 9 })), {
    maxLength: 80,
    size: "max",
  });
  return check(
    fc.property(fc.array(batch, { minLength: 1 }), (batches) => {
      let stored = {};
      for (const counts of batches) {
        const added = new Tally().add(
          counts.map(([name, amount]) => ["mediums", `m${name}`, "visits", amount]),
        );
        stored = JSON.parse(JSON.stringify(new Tally().merge(stored).merge(added.toJSON())));
      }
      const tally = new Tally().merge(stored);
      expect(tally.rows("mediums").size).toBeLessThanOrEqual(51);
      expect(tally.total("mediums", "visits")).toBe(
        batches.flat().reduce((sum, [, amount]) => sum + amount, 0),
      );
    }),
    50,
  );
});

test.each([
  ["LCP", [2500, 4000]],
  ["INP", [200, 500]],
  ["CLS", [100, 250]],
])("the 75th percentile of %s is on the same side of %j as the exact one", (name, thresholds) =>
  check(
    fc.property(fc.array(fc.nat(2 * thresholds[1]), { minLength: 1 }), (values) => {
      const histogram = {};
      for (const value of values.map((each) => roundVital(name, each)))
        histogram[value] = (histogram[value] ?? 0) + 1;
      const exact = values.toSorted((one, other) => one - other)[
        Math.ceil(0.75 * values.length) - 1
      ];
      const { p75 } = findP75(histogram);
      expect(p75).toBe(roundVital(name, exact));
      for (const limit of thresholds) expect(p75 <= limit).toBe(exact <= limit);
    }),
  ),
);

test.each([
  ["(iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148", "phone"],
  ["(iPad; CPU OS 18_0 like Mac OS X) CriOS/140.0 Mobile/15E148", "tablet"],
  ["(Linux; Android 15; K) Chrome/140.0.0.0 Mobile", "phone"],
  ["(Linux; Android 15; K) Chrome/140.0.0.0", "tablet"],
  ["(Linux; Android 12; Android TV) Chrome/140.0.0.0", "other"],
  ["(X11; Linux x86_64; rv:140.0) Firefox/140.0", "desktop"],
  ["", "other"],
])("the device class of %s is %s", (agent, device) => expect(classifyDevice(agent)).toBe(device));
