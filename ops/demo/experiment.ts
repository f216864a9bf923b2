import type { Count } from "#domain/analytics/tally.ts";
import { armTag, buildRun } from "#domain/experiments/runs.ts";
import type { Random } from "./random.ts";
import type { MadeUpVisit } from "./visits.ts";

export const DEMO_RUN = buildRun({
  id: "demo-headline",
  active: true,
  path: "/",
  arms: [
    { id: "control", weight: 50 },
    { id: "shorter", weight: 50, page: "/demo-shorter" },
  ],
});

/** Puts a visit into an arm. More of those who went to the checkout get the second, which so wins. */
export function drawArmTag(random: Random, visit: MadeUpVisit): string | undefined {
  const arm = DEMO_RUN.arms[Number(random.chance(visit.checkoutClicks > 0 ? 0.6 : 0.495))];
  return arm && visit.pages.includes(DEMO_RUN.path) ? armTag(DEMO_RUN, arm) : undefined;
}

export function countArm(tag: string, { pages, checkoutClicks }: MadeUpVisit): Count[] {
  return [
    ["experiments", tag, "visitors"],
    ["experiments", tag, "conversions", Math.min(1, checkoutClicks)],
    ["experiments", tag, "views", pages.filter((page) => page === DEMO_RUN.path).length],
    ["experiments", tag, "checkoutClicks", checkoutClicks],
  ];
}
