import type { Earnings } from "../orders/sales.ts";
import { wilsonInterval, type Interval } from "../statistics.ts";
import type { Arm } from "./runs.ts";
import { growthNeeded, isSplitOff, liftInterval, SMALLEST_LIFT } from "./statistics.ts";

interface ArmCounts extends Arm {
  /** People who saw the arm, and those of them who reached the goal, over the whole run. */
  visitors: number;
  conversions: number;
  /** Events in the report's period: views of the tested page, and checkout clicks after one. */
  views: number;
  checkoutClicks: number;
  /** What those people went on to order, whatever the goal is. */
  orders: number;
  revenue: Earnings[];
}

export interface ArmResult extends ArmCounts {
  /** Conversions for each visitor, with its 95% Wilson interval. */
  rate: number;
  interval: Interval;
  isControl: boolean;
  /** Over the control, as a fraction. The interval holds at every look; the value needs a control that converted. */
  lift: ({ value: number | null } & Interval) | null;
}

export interface RunResult {
  arms: ArmResult[];
  /** In plain words, such as "Too early to tell". */
  verdict: string;
  leader: string | null;
  isDecided: boolean;
  isSplitOff: boolean;
  /** Roughly, at the pace so far. Null once the run is decided, or while nothing tells the pace. */
  daysLeft: number | null;
}

/** Below this, an estimate of the time left is noise. */
const MIN_CONVERSIONS = 10;

/** `days` is how long the run has had visitors. */
export function judgeRun(path: string, counts: readonly ArmCounts[], days: number): RunResult {
  const arms = measureArms(path, counts);
  const inUse = arms.filter(({ weight }) => weight > 0);
  const control = inUse.find(({ isControl }) => isControl);
  const others = inUse.filter((arm) => arm !== control);
  const open = { arms, leader: null, isDecided: false, isSplitOff: false, daysLeft: null };
  if (!control || others.length === 0)
    return { ...open, verdict: "Only one arm is in use, so nothing is compared." };
  if (isSplitOff(inUse)) {
    const verdict =
      "No result: visitors are not split as the weights say, so an arm may be broken.";
    return { ...open, isSplitOff: true, verdict };
  }

  const decided = (leader: string | null, verdict: string): RunResult => ({
    ...open,
    isDecided: true,
    leader,
    verdict,
  });
  const [best] = others
    .filter(({ lift }) => lift && lift.low > 0)
    .toSorted((one, other) => other.rate - one.rate);
  if (best)
    return decided(best.name, `${best.name} is ahead: it converts better than the control.`);
  const rivals = others.filter(({ lift }) => !lift || lift.high >= 0);
  if (rivals.length === 0)
    return decided(control.name, `${control.name} is ahead: every other arm converts worse.`);
  if (rivals.every(({ lift }) => lift && lift.high < SMALLEST_LIFT))
    return decided(null, `No winner: no arm beats the control by ${SMALLEST_LIFT * 100}% or more.`);

  const conversions = inUse.reduce((sum, arm) => sum + arm.conversions, 0);
  if (conversions < MIN_CONVERSIONS)
    return { ...open, verdict: "Too early to tell: too few visitors have reached the goal." };
  const [closest = control] = rivals.toSorted((one, other) => other.rate - one.rate);
  const growth = growthNeeded(closest, control, others.length);
  return {
    ...open,
    verdict: "Too early to tell: the difference could still be chance.",
    daysLeft: Math.max(1, Math.ceil(days * (growth - 1))),
  };
}

function measureArms(path: string, given: readonly ArmCounts[]): ArmResult[] {
  // A conversion can arrive although the message that its person saw the arm was lost.
  const counts = given.map((arm) => ({
    ...arm,
    conversions: Math.min(arm.conversions, arm.visitors),
  }));
  const inUse = counts.filter(({ weight }) => weight > 0);
  const control = inUse.find(({ page }) => page === path) ?? inUse[0];
  const hasPeople = counts.some(({ visitors }) => visitors > 0);
  return counts.map((arm) => {
    // Counts from before people were told apart hold only events, and keep the rate that they had.
    const total = hasPeople ? arm.visitors : arm.views;
    const hits = hasPeople ? arm.conversions : Math.min(total, arm.checkoutClicks);
    const rate = total ? hits / total : 0;
    const isCompared = control && arm !== control && arm.visitors > 0 && control.visitors > 0;
    const lift = isCompared && {
      value: control.conversions ? (rate * control.visitors) / control.conversions - 1 : null,
      ...liftInterval(arm, control, inUse.length - 1),
    };
    const interval = wilsonInterval(hits, total);
    return { ...arm, rate, interval, isControl: arm === control, lift: lift || null };
  });
}
