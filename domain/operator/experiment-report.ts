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
    const verdict = `Too early to tell: wait for ${MIN_VIEWS} views of each arm and ${MIN_CLICKS} checkout clicks in all.`;
    return { id, arms, leader: null, verdict };
  }
  const leader = arms.find((arm) =>
    arms.every((other) => other === arm || arm.interval.low > other.interval.high),
  );
  const verdict = leader
    ? `${leader.name} is ahead: its interval lies above every other arm's.`
    : "Too early to tell: the intervals still overlap.";
  return { id, arms, leader: leader?.name ?? null, verdict };
}
