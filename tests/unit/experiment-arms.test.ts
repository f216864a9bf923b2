import * as fc from "fast-check";
import { expect, test } from "vitest";
import { experimentsSchema } from "#domain/config/experiments.ts";
import { decodeConsent } from "#domain/consent/codec.ts";
import { CookieJar } from "#domain/cookies/jar.ts";
import { assignArms, storeArms } from "#domain/experiments/assignment.ts";
import { buildRun } from "#domain/experiments/runs.ts";
import { check } from "../support/property.ts";

const CONSENT = decodeConsent("accepted,ES_AN");
const [FIRST, LAST] = [() => 0, () => 0.999];

const experiment = (id, weights = [50, 50], fields = {}) => ({
  id,
  active: true,
  path: `/${id}`,
  arms: weights.map((weight, at) => ({ id: "abc"[at], weight })),
  ...fields,
});

/** A browser, which opens a page while these experiments run and gives the names of its arms. */
function openBrowser(cookies = {}) {
  const access = {
    read: () =>
      Object.entries(cookies)
        .map((pair) => pair.join("="))
        .join("; "),
    write(line) {
      const [, name, value] = /^(\w+)=([^;]*)/.exec(line);
      if (value) cookies[name] = value;
      else delete cookies[name];
    },
    warn: expect.unreachable,
  };
  const jar = new CookieJar(access, { domains: [], secure: true }, []);
  return (experiments, draw) => {
    const assigned = assignArms(experiments.map(buildRun), jar, draw);
    storeArms(jar, CONSENT, assigned);
    return assigned.map(({ arm }) => arm.name);
  };
}

test("arms are drawn in proportion to their weights", () => {
  const drawn = Array.from({ length: 100 }, (_, at) =>
    openBrowser()([experiment("x", [75, 0, 25])], () => at / 100),
  ).flat();
  expect(Object.groupBy(drawn, String)).toMatchObject({
    "x.a": { length: 75 },
    "x.c": { length: 25 },
  });
});

test.for([
  ["x.b", "x.b"],
  ["x.c", "x.a"],
  ["gone.b", "x.a"],
])("the cookie %s of the first release gives %s", ([stored, name]) => {
  expect(openBrowser({ experiment: stored })([experiment("x", [1, 1, 0])], FIRST)).toEqual([name]);
});

test("a new run draws anew, and a resumed one gives the old arm back", () => {
  const open = openBrowser();
  expect(open([experiment("x")], FIRST)).toEqual(["x.a"]);
  expect(open([experiment("x", [10, 90])], LAST)).toEqual(["x.b"]);
  expect(open([experiment("x")], LAST)).toEqual(["x.a"]);
  expect(open([], LAST)).toEqual([]);
  expect(open([experiment("x")], LAST)).toEqual(["x.a"]);
});

test("the experiment cookie can be set by hand", () => {
  const cookies = {};
  const open = openBrowser(cookies);
  open([experiment("x"), experiment("y")], FIRST);
  cookies.experiment = "x.a,y.b";
  expect(open([experiment("x"), experiment("y")], FIRST)).toEqual(["x.a", "y.b"]);
});

test("a visitor keeps each arm while experiments with the longest names start and stop", () => {
  const all = Array.from({ length: 10 }, (_, at) => experiment(String(at).repeat(64)));
  const pages = fc.array(fc.tuple(fc.shuffledSubarray(all), fc.constantFrom(FIRST, LAST)));
  return check(
    fc.property(pages, (opened) => {
      const open = openBrowser();
      const names = new Set(opened.flatMap(([running, draw]) => open(running, draw)));
      expect(names.size).toBe(new Set(opened.flatMap(([running]) => running)).size);
    }),
  );
});

test.for([
  ["a weight", experiment("x", [50, 49])],
  ["the page", experiment("x", [50, 50], { path: "/y" })],
  ["the goal", experiment("x", [50, 50], { goal: "order" })],
  ["the revision", experiment("x", [50, 50], { revision: 2 })],
])("a change of %s makes another run", ([, changed]) => {
  expect(buildRun(changed).id).not.toBe(buildRun(experiment("x")).id);
});

test("stopping, or writing out a default, makes no other run", () => {
  const same = experiment("x", [50, 50], { active: false, goal: "checkout", revision: 1 });
  expect(buildRun(same).id).toBe(buildRun(experiment("x")).id);
});

test("several experiments can be active, but not on one page", () => {
  const parse = (...experiments) => experimentsSchema.safeParse({ version: 1, experiments });
  expect(parse(experiment("x"), experiment("y")).success).toBe(true);
  expect(parse(experiment("x"), experiment("y", [1, 1], { path: "/x" })).error.message).toContain(
    "one active experiment a page",
  );
});
