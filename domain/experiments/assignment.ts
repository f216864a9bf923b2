import type { Consent } from "../consent/settings.ts";
import { fitsCookie, type CookieJar } from "../cookies/jar.ts";
import { addKeys, readKeys } from "./memory.ts";
import { armKey, type Arm, type Run } from "./runs.ts";

export interface Assignment {
  run: Run;
  arm: Arm;
}

function drawArm(arms: readonly Arm[], draw: () => number): Arm | undefined {
  let remaining = draw() * arms.reduce((sum, { weight }) => sum + weight, 0);
  return arms.find(({ weight }) => (remaining -= weight) < 0) ?? arms.at(-1);
}

/**
 * A visitor's arm in each run. A new run draws anew, or its split would follow the old weights.
 * `draw` gives 0 up to 1. Without it, the visitor keeps their arms and gets no new one.
 */
export function assignArms(
  runs: readonly Run[],
  jar: CookieJar,
  draw: (() => number) | undefined,
): Assignment[] {
  const names = jar.get("experiment")?.split(",") ?? [];
  const keys = readKeys(jar, "experiment_runs");
  return runs.flatMap((run) => {
    const arms = run.arms.filter(({ weight }) => weight > 0);
    const drawn = arms.find((arm) => keys.includes(armKey(run, arm)));
    // The `experiment` cookie outranks the keys, so that it can be set by hand. It speaks only for
    // the runs of the visitor's last page, whose keys come first.
    const isNamed = keys.length === 0 || (drawn && keys.indexOf(armKey(run, drawn)) < names.length);
    const named = isNamed ? arms.find(({ name }) => names.includes(name)) : undefined;
    const arm = named ?? drawn ?? (draw && drawArm(arms, draw));
    return arm ? [{ run, arm }] : [];
  });
}

export function storeArms(jar: CookieJar, consent: Consent, assigned: readonly Assignment[]): void {
  const names = assigned
    .map(({ arm }) => arm.name)
    .filter((_, at, all) => fitsCookie(all.slice(0, at + 1).join()));
  jar.mirror(consent, "experiment", names.join() || undefined);
  const keys = assigned.map(({ run, arm }) => armKey(run, arm));
  if (keys.length > 0) addKeys(jar, consent, "experiment_runs", keys);
}
