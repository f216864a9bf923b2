import type { Experiment } from "../config/experiments.ts";

export interface Arm {
  /** The value of the `experiment` cookie, such as `home.alternate`. */
  name: string;
  /** The page under test. */
  path: string;
  /** What this arm shows there. */
  page: string;
}

export function listArms({ id, path, arms }: Experiment): (Arm & { weight: number })[] {
  return arms.map((arm) => ({
    name: `${id}.${arm.id}`,
    path,
    page: arm.page ?? path,
    weight: arm.weight,
  }));
}

/** Keeps the stored arm while it exists, and otherwise draws by weight. `draw` gives 0 up to 1. */
export function assignArm(
  experiment: Experiment,
  stored: string | undefined,
  draw: () => number,
): Arm | undefined {
  const arms = listArms(experiment).filter(({ weight }) => weight > 0);
  const kept = arms.find(({ name }) => name === stored);
  if (kept) return kept;

  let remaining = draw() * arms.reduce((sum, { weight }) => sum + weight, 0);
  return arms.find(({ weight }) => (remaining -= weight) < 0) ?? arms.at(-1);
}
