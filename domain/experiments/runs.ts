import type { Experiment, GOALS } from "../config/experiments.ts";
import type { Release } from "../content/release.ts";
import { shortHash } from "../text/short-hash.ts";

export interface Arm {
  /** As in the `experiment` cookie, such as `home.alternate`. */
  name: string;
  /** What this arm shows in place of the tested page. */
  page: string;
  weight: number;
}

/** An experiment under one set of settings. Its results are never mixed with another run's. */
export interface Run {
  /** A hash of the settings. */
  id: string;
  experiment: string;
  /** The page under test. */
  path: string;
  goal: (typeof GOALS)[number];
  form?: string | undefined;
  arms: Arm[];
}

export function listArms({ id, path, arms }: Experiment): Arm[] {
  return arms.map((arm) => ({
    name: `${id}.${arm.id}`,
    page: arm.page ?? path,
    weight: arm.weight,
  }));
}

export function buildRun(experiment: Experiment): Run {
  const { id, path, goal = "checkout", revision = 1 } = experiment;
  const form = goal === "form" ? experiment.form : undefined;
  const settings = { experiment: id, path, goal, form, arms: listArms(experiment) };
  return { id: shortHash(JSON.stringify([settings, revision])).slice(0, 8), ...settings };
}

/** Names an arm within its run, in counts and on the checkout link: `home.alternate.3f9a01bc`. */
export const armTag = (run: Run, arm: Arm): string => `${arm.name}.${run.id}`;

/** The same in ten characters, for cookies. */
export const armKey = (run: Run, arm: Arm): string => `${run.id}.${run.arms.indexOf(arm)}`;

/** Whether the tested page, and that of each arm in use, exist in this language. Otherwise two arms would look alike. */
export function isComplete(run: Run, release: Release, language: string): boolean {
  const pages = [run.path, ...run.arms.filter(({ weight }) => weight > 0).map(({ page }) => page)];
  return pages.every((page) => release.pages[page]?.keys[language]);
}
