import type { PageTag } from "#domain/page-data/tag-state.ts";
import type { RunningTag } from "./loader.ts";

interface Fbq {
  (...command: unknown[]): void;
  /** Meta's script adds this, and then works through the queue. */
  callMethod?(...command: unknown[]): void;
  queue: unknown[][];
}

declare global {
  interface Window {
    fbq?: Fbq;
  }
}

function createQueue(): Fbq {
  const fbq: Fbq = (...command) =>
    fbq.callMethod ? fbq.callMethod(...command) : fbq.queue.push(command);
  fbq.queue = [];
  Object.assign(window, { fbq, _fbq: fbq });
  return Object.assign(fbq, { push: fbq, loaded: true, version: "2.0" });
}

export function startMeta(tags: readonly PageTag[]): RunningTag {
  const fbq = window.fbq ?? createQueue();
  // Left alone, the script counts changes of the history, and drops each page view of ours but the first.
  Object.assign(fbq, { disablePushState: true, allowDuplicatePageViews: true });
  for (const { id } of tags) {
    // Keeps it from reporting buttons and page details by itself.
    fbq("set", "autoConfig", false, id);
    fbq("init", id);
  }
  fbq("track", "PageView");
  return {
    pageView(isRestored) {
      // The script reports a return through the back/forward cache itself.
      if (!isRestored) fbq("track", "PageView");
    },
    convert(goal) {
      for (const tag of tags) if (tag[goal]) fbq("trackSingle", tag.id, tag[goal]);
    },
    stop: () => fbq("consent", "revoke"),
  };
}
