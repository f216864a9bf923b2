import type { Category } from "#domain/consent/settings.ts";

export interface RunningTag {
  /** For each later page. `isRestored` is a return through the back/forward cache. */
  pageView?(isRestored: boolean): void;
  convert?(goal: "lead" | "checkout"): void;
  stop?(): void;
}

export interface Loader {
  /** Google's tags obey a denial, so only a `script` has to be cut off. */
  kind: "script" | "google" | "image";
  /** Any one of them allows it. */
  categories: readonly Category[];
  /** Contacts the third party, and reports the page on screen. */
  start(): RunningTag;
}
