import { onCLS, onFCP, onINP, onLCP, onTTFB } from "web-vitals";
import { VITAL_NAMES } from "#domain/analytics/vitals.ts";
import { page } from "../page/state.ts";
import { addToBatch } from "./batch.ts";
import { report, whenConsented } from "./tracker.ts";

/** How long the main thread must be free of long tasks for the page to count as interactive. */
const QUIET_WINDOW = 5000;

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** Timings belong to the page that was loaded, though the router may since have swapped in another. */
const loadedPath = new URL(navigation?.name ?? location.href).pathname;

/** CLS and INP are reported again when they have grown, and a page load counts once. */
const uncounted = new Set<string>(VITAL_NAMES);

function reportTiming({ name, value }: { name: string; value: number }): void {
  // CLS is a small fraction, and the tag keeps whole numbers.
  const rounded = Math.round(name === "CLS" ? value * 1000 : value);
  whenConsented(() => {
    if (page().counts && uncounted.delete(name)) addToBatch({ name, page: "", value: rounded });
    report("timing_complete", {
      category: "Performance",
      action: name,
      label: loadedPath,
      name,
      value: rounded,
    });
  });
}

/** Time to interactive: the end of the last long task before a quiet window, or else the first content. */
function onTTI(done: (value: number) => void): void {
  let readyAt = Math.max(
    navigation?.domContentLoadedEventEnd ?? 0,
    performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
  );
  const observer = new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      if (startTime - readyAt < QUIET_WINDOW) readyAt = Math.max(readyAt, startTime + duration);
    }
  });
  if (PerformanceObserver.supportedEntryTypes.includes("longtask"))
    observer.observe({ type: "longtask", buffered: true });
  const check = (): void => {
    const remaining = readyAt + QUIET_WINDOW - performance.now();
    if (remaining > 0) return void setTimeout(check, remaining);
    observer.disconnect();
    done(readyAt);
  };
  setTimeout(check);
}

export function reportTimings(): void {
  for (const measure of [onTTFB, onFCP, onLCP, onCLS, onINP]) measure(reportTiming);
  onTTI((value) => reportTiming({ name: "TTI", value }));
  new PerformanceObserver((list) => {
    for (const { startTime } of list.getEntriesByName("first-paint"))
      reportTiming({ name: "FP", value: startTime });
  }).observe({ type: "paint", buffered: true });
}
