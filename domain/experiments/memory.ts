import type { Consent } from "../consent/settings.ts";
import type { CookieJar } from "../cookies/jar.ts";

/**
 * The browser remembers what was counted of a person, so the server needs no id. These cookies
 * list arms by key: those drawn, those seen, and those in which the goal was reached.
 */
type ListName = "experiment_runs" | "experiment_seen" | "experiment_goals";

/** An arm's key is its run's id and its position, such as `3f9a01bc.1`. */
const ARM_KEY = /^[\da-f]{8}\.\d$/;

/** As many as fit in a cookie. */
const MAX_KEYS = 46;

/** Whether one of `keys` is of the same run as `key`. */
export const hasRun = (keys: string[], key: string): boolean =>
  keys.some((other) => other.split(".")[0] === key.split(".")[0]);

export function readKeys(jar: CookieJar, name: ListName): string[] {
  return (jar.get(name) ?? "").split(",").filter((key) => ARM_KEY.test(key));
}

/** The cookie's value with `keys` first. Earlier runs stay listed, so that nobody counts again when one is resumed. */
export function joinKeys(jar: CookieJar, name: ListName, keys: string[]): string {
  const earlier = readKeys(jar, name).filter((old) => !hasRun(keys, old));
  return [...keys, ...earlier].slice(0, MAX_KEYS).join();
}

export function addKeys(jar: CookieJar, consent: Consent, name: ListName, keys: string[]): void {
  jar.mirror(consent, name, joinKeys(jar, name, keys) || undefined);
}

/** What the browser is told about one of the visitor's arms. */
export interface ArmState {
  name: string;
  key: string;
  tag: string;
  /** `checkout`, `order`, `form`, or `form:NAME` for one form. */
  goal: string;
  /** This page shows the arm. */
  isShown: boolean;
}

/** Each is sent once for a person and a run: when they see their arm, and when they reach its goal. */
export const EXPOSURE_EVENT = "exposure";
export const CONVERSION_EVENT = "conversion";
