import { wilsonInterval, type Interval } from "../statistics.ts";

interface Sample {
  visitors: number;
  conversions: number;
}

/** The chance that a run ever names a winner among arms that convert alike. */
const FALSE_WINNER_RATE = 0.05;
/** The chance that a run with a sound split ever gets the warning. */
const FALSE_ALARM_RATE = 0.001;
/** The sizes to which the two tests are most sensitive: of a log rate ratio, and of a share's error. */
const LIFT_SCALE = 0.25;
const SPLIT_SCALE = 0.03;
/** With fewer visitors due to an arm, the normal approximation of its share is poor. */
const MIN_EXPECTED_VISITORS = 10;
/** The smallest lift that is worth waiting for. */
export const SMALLEST_LIFT = 0.1;
/** Ends the search for an arm that has no visitors yet. */
const MAX_GROWTH = 10_000;

/**
 * Robbins' normal-mixture boundary, in standard errors, for an estimate with this variance. It takes
 * the place of 1.96: the chance of ever crossing it is `alpha`, however often one looks.
 */
function sequentialBoundary(variance: number, scale: number, alpha: number): number {
  const information = scale ** 2 / variance;
  return Math.sqrt((1 + 1 / information) * (Math.log1p(information) - 2 * Math.log(alpha)));
}

/** Half a conversion more in each arm keeps every ratio finite. */
const smooth = ({ visitors, conversions }: Sample): Sample => ({
  visitors: visitors + 1,
  conversions: conversions + 0.5,
});

/**
 * Where the arm's lift over the control lies, as fractions: 0.5 is half as many conversions again.
 * `comparisons` counts the arms that are compared with the control, which share the error rate.
 *
 * It bounds the arm's share of all conversions by Wilson's method, and turns that into a ratio of
 * rates. An interval around the ratio itself would never single out a broken arm that has none.
 */
export function liftInterval(given: Sample, base: Sample, comparisons: number): Interval {
  const [arm, control] = [smooth(given), smooth(base)];
  const conversions = arm.conversions + control.conversions;
  const perVisitor = 1 / arm.visitors + 1 / control.visitors;
  // Of the logarithm of the ratio, if both arms convert alike.
  const variance = perVisitor * ((arm.visitors + control.visitors) / conversions - 1);
  const boundary = sequentialBoundary(variance, LIFT_SCALE, FALSE_WINNER_RATE / comparisons);
  // Nobody converts twice, so the counts vary less than those of independent events.
  const damping = 1 - perVisitor / (1 / arm.conversions + 1 / control.conversions);
  const { low, high } = wilsonInterval(arm.conversions, conversions, boundary * Math.sqrt(damping));
  const toLift = (share: number): number =>
    ((share / (1 - share)) * control.visitors) / arm.visitors - 1;
  return { low: toLift(low), high: toLift(high) };
}

/** By what factor the sample must grow, at the rates so far, until the interval gives an answer. */
export function growthNeeded(arm: Sample, control: Sample, comparisons: number): number {
  let growth = 1;
  const grow = ({ visitors, conversions }: Sample): Sample => ({
    visitors: visitors * growth,
    conversions: conversions * growth,
  });
  for (; growth < MAX_GROWTH; growth *= 1.1) {
    const { low, high } = liftInterval(grow(arm), grow(control), comparisons);
    if (low > 0 || high < SMALLEST_LIFT) break;
  }
  return growth;
}

/** Whether some arm has a share of the visitors that its weight cannot explain. */
export function isSplitOff(arms: readonly { visitors: number; weight: number }[]): boolean {
  const total = arms.reduce((sum, { visitors }) => sum + visitors, 0);
  const totalWeight = arms.reduce((sum, { weight }) => sum + weight, 0);
  return arms.some(({ visitors, weight }) => {
    const share = weight / totalWeight;
    if (total * Math.min(share, 1 - share) < MIN_EXPECTED_VISITORS) return false;
    const variance = (share * (1 - share)) / total;
    const boundary = sequentialBoundary(variance, SPLIT_SCALE, FALSE_ALARM_RATE / arms.length);
    return Math.abs(visitors / total - share) > boundary * Math.sqrt(variance);
  });
}
