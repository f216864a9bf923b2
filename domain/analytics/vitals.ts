import type { Measures } from "./tally.ts";

export const VITAL_NAMES = ["LCP", "INP", "CLS"] as const;
export type VitalName = (typeof VITAL_NAMES)[number];

/** In milliseconds, and for CLS in thousandths. Google's thresholds are multiples of these. */
const STEPS = { LCP: 50, INP: 10, CLS: 10 };
const FINE_STEPS = 100;
const COARSE = 10;
const MAX_STEPS = 1200;

/** Rounds a measurement up, so that a day's fit a short histogram and none looks better than it was. */
export function roundVital(name: VitalName, value: number): number {
  const steps = Math.min(Math.ceil(value / STEPS[name]), MAX_STEPS);
  return STEPS[name] * (steps > FINE_STEPS ? Math.ceil(steps / COARSE) * COARSE : steps);
}

/** The smallest value that three quarters of the samples do not exceed. `histogram` counts them by value. */
export function findP75(histogram: Measures): { p75: number; samples: number } {
  // Keys that are whole numbers come in ascending order.
  const counts = Object.entries(histogram);
  const samples = counts.reduce((sum, [, count]) => sum + count, 0);
  let below = 0;
  const [p75 = 0] = counts.find(([, count]) => (below += count) >= 0.75 * samples) ?? [];
  return { p75: Number(p75), samples };
}
