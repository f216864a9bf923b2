import type { PageTag } from "#domain/page-data/tag-state.ts";
import type { RunningTag } from "./loader.ts";

declare global {
  interface Window {
    lintrk?(command: string, details?: object): void;
  }
}

/** LinkedIn's script has no call for a withdrawal. */
export function startLinkedIn(tags: readonly PageTag[]): RunningTag {
  const q: unknown[][] = [];
  // The script works through `q`, and then replaces the function.
  window.lintrk ??= Object.assign((...command: unknown[]) => void q.push(command), { q });
  Object.assign(window, {
    _linkedin_data_partner_ids: tags.map(({ id }) => id),
    // Leaves the first page view to us, like the later ones.
    _wait_for_lintrk: true,
  });
  const pageView = (): void => window.lintrk?.("track");
  pageView();
  return {
    pageView,
    convert(goal) {
      for (const tag of tags)
        if (tag[goal]) window.lintrk?.("track", { conversion_id: Number(tag[goal]) });
    },
  };
}
