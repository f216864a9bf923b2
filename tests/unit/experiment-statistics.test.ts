import { describe, expect, test } from "vitest";
import { judgeRun } from "#domain/experiments/results.ts";

const RUNS = 1000;

/** Mulberry32. */
function seededRandom(seed) {
  return () => {
    seed = (seed + 0x6d_2b_79_f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const arm = (at, visitors = 0, conversions = 0, weight = 50) => ({
  name: "abcd"[at],
  page: at === 0 ? "/" : `/${at}`,
  weight,
  visitors,
  conversions,
  views: visitors,
  checkoutClicks: 0,
});

/** Each run's daily results. Visitors are drawn into arms one by one, and those who convert click again. */
function simulate({ rates, perDay, days, clicks = 1.5, lost = 0, weights = rates.map(() => 1) }) {
  const random = seededRandom(20_261_225);
  const lots = weights.flatMap((weight, at) => Array(weight).fill(at));
  return Array.from({ length: RUNS }, () => {
    const arms = weights.map((weight, at) => arm(at, 0, 0, weight));
    return Array.from({ length: days }, (_, day) => {
      for (let person = 0; person < perDay * arms.length; person++) {
        const at = lots[Math.floor(random() * lots.length)];
        if (lost && at === 1 && random() < lost) continue;
        arms[at].visitors++;
        arms[at].views++;
        if (random() >= rates[at]) continue;
        arms[at].conversions++;
        do arms[at].checkoutClicks++;
        while (random() > 1 / clicks);
      }
      const { leader, isSplitOff, daysLeft, arms: results } = judgeRun("/", arms, day + 1);
      return { leader, isSplitOff, daysLeft, lift: results[1].lift };
    });
  });
}

const share = (runs, happens) => runs.filter((looks) => looks.some(happens)).length / RUNS;

describe("1,000 runs with a look every day", () => {
  test.for([
    ["300 visitors an arm for 60 days", { rates: [0.03, 0.03], perDay: 300, days: 60 }],
    ["two clicks a clicker", { rates: [0.03, 0.03], perDay: 300, days: 60, clicks: 2 }],
    ["20 visitors an arm for 120 days", { rates: [0.03, 0.03], perDay: 20, days: 120 }],
    ["half of the visitors converting", { rates: [0.5, 0.5], perDay: 50, days: 60 }],
    ["weights of 9 to 1", { rates: [0.03, 0.03], weights: [9, 1], perDay: 150, days: 60 }],
    ["four arms", { rates: [0.03, 0.03, 0.03, 0.03], perDay: 150, days: 60 }],
  ])("with %s, at most one in twenty names a winner among equal arms", ([, plan]) => {
    const runs = simulate(plan);
    expect(share(runs, ({ leader }) => leader)).toBeLessThanOrEqual(0.05);
    expect(share(runs, ({ isSplitOff }) => isSplitOff)).toBeLessThanOrEqual(0.005);
  });

  test("find 4.5% against 3% by 10,000 visitors an arm, with an honest interval and time left", () => {
    const runs = simulate({ rates: [0.03, 0.045], perDay: 250, days: 40 });
    expect(share(runs, ({ leader }) => leader === "b")).toBeGreaterThanOrEqual(0.8);
    expect(share(runs, ({ leader }) => leader === "a")).toBe(0);
    const missesTruth = ({ lift }) => lift && (lift.low > 0.5 || lift.high < 0.5);
    expect(share(runs, missesTruth)).toBeLessThanOrEqual(0.05);

    // What the eighth day's estimate said, over the days that it then took.
    const errors = runs
      .map((looks) => looks[7].daysLeft / (looks.findIndex(({ leader }) => leader) - 7))
      .filter((error) => error > 0 && error < Infinity)
      .toSorted((one, other) => one - other);
    expect(errors[errors.length >> 1]).toBeGreaterThan(0.5);
    expect(errors[errors.length >> 1]).toBeLessThan(2);
  });

  test("warn when an arm loses a tenth of its visitors", () => {
    const runs = simulate({ rates: [0.03, 0.03], perDay: 250, days: 40, lost: 0.1 });
    expect(share(runs, ({ isSplitOff }) => isSplitOff)).toBeGreaterThanOrEqual(0.95);
  });
});

test.for([
  ["nobody", [arm(0), arm(1)], null, /^Too early/],
  ["a handful", [arm(0, 3, 0), arm(1, 3, 3)], null, /^Too early/],
  ["a better arm", [arm(0, 9000, 270), arm(1, 9000, 405)], "b", /^b is ahead/],
  ["a worse arm", [arm(0, 9000, 405), arm(1, 9000, 270)], "a", /^a is ahead/],
  ["a control that never converts", [arm(0, 900, 0), arm(1, 900, 300)], "b", /^b is ahead/],
  ["a broken arm", [arm(0, 1500, 45), arm(1, 1500, 0)], "a", /^a is ahead/],
  ["an arm without visitors", [arm(0, 19, 12), arm(1, 0, 0)], null, /^Too early/],
  ["equal arms, for long", [arm(0, 1e5, 5000), arm(1, 1e5, 5000)], null, /^No winner/],
  ["a split that is off", [arm(0, 9000, 270), arm(1, 7000, 405)], null, /^No result/],
  ["weights of 90 and 10", [arm(0, 9000, 270, 90), arm(1, 1000, 33, 10)], null, /^Too early/],
  ["one arm in use", [arm(0, 900, 27), arm(1, 0, 0, 0)], null, /^Only one arm/],
  ["more conversions than visitors", [arm(0, 1, 5), arm(1, 1, 9)], null, /^Too early/],
])("a run with %s gets its verdict", ([, arms, leader, verdict]) => {
  const result = judgeRun("/", arms, 10);
  expect(result).toMatchObject({ leader, verdict: expect.stringMatching(verdict) });
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  for (const { rate } of result.arms) expect(rate).toBeLessThanOrEqual(1);
});

test("the lift is over the arm that shows the tested page, wherever it is listed", () => {
  const { arms } = judgeRun("/", [arm(1, 10_000, 450), arm(0, 10_000, 300)], 10);
  expect(arms.map(({ isControl }) => isControl)).toEqual([false, true]);
  expect(arms[0].lift.value).toBeCloseTo(0.5);
  expect([arms[0].lift.low, arms[0].lift.high]).toEqual([
    expect.closeTo(0.2, 1),
    expect.closeTo(0.87, 1),
  ]);
});
