import { wilsonInterval } from "../statistics.ts";
import type { ArmReport, ExperimentReport } from "./api.ts";

/**
 * Minimum sample sizes, so that an operator who checks daily does not mistake noise for a winner.
 */
const MIN_VIEWS = 200;
const MIN_CLICKS = 30;

export function buildExperimentReport(
  id: string,
  counts: readonly Omit<ArmReport, "rate" | "interval">[],
): ExperimentReport {
  const arms = counts.map((arm): ArmReport => {
    // Clicks come from any page, so a few can outnumber the views.
    const hits = Math.min(arm.checkoutClicks, arm.views);
    return {
      ...arm,
      rate: arm.views ? hits / arm.views : 0,
      interval: wilsonInterval(hits, arm.views),
    };
  });
  const clicks = arms.reduce((sum, { checkoutClicks }) => sum + checkoutClicks, 0);
  if (clicks < MIN_CLICKS || arms.some(({ views }) => views < MIN_VIEWS)) {
    return {
      id,
      arms,
      leader: null,
      verdict: `Too early to tell: wait for ${MIN_VIEWS} views of each arm and ${MIN_CLICKS} checkout clicks in all.`,
    };
  }
  const leader = arms.find((arm) =>
    arms.every((other) => other === arm || arm.interval.low > other.interval.high),
  );
  return leader
    ? {
        id,
        arms,
        leader: leader.name,
        verdict: `${leader.name} is ahead: its interval lies above every other arm's.`,
      }
    : { id, arms, leader: null, verdict: "Too early to tell: the intervals still overlap." };
}
