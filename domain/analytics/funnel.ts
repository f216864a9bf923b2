import { shortHash } from "../text/short-hash.ts";
import { MINUTE } from "../time.ts";
import { FUNNEL_STEPS, type FunnelStep, type NewSteps } from "./events.ts";
import type { Count } from "./tally.ts";
import { DIRECT_SOURCE, type Source, type Visit } from "./visit.ts";

/** A visit ends after this long without activity. */
const IDLE_MINUTES = 30;
/** How many sales and coupons of one visit its cookie has room for. */
const REMEMBERED_OFFERS = 10;

export function keepVisitAlive(visit: Visit, now: number): Visit {
  const active = Math.floor(now / MINUTE);
  return active - visit.active > IDLE_MINUTES ? visit : { ...visit, active };
}

/** The visit under way, or a new one after a pause or an arrival from another source. */
export function openVisit(
  stored: Visit | undefined,
  arrival: Source | undefined,
  now: number,
): Visit {
  const active = Math.floor(now / MINUTE);
  const isSameSource = (["source", "medium", "campaign"] as const).every(
    (part) => !arrival || arrival[part] === stored?.[part],
  );
  if (stored && isSameSource && active - stored.active <= IDLE_MINUTES)
    return { ...stored, active };
  return { ...(arrival ?? stored ?? DIRECT_SOURCE), active, steps: {} };
}

/** Takes a visit up to `step`, and gives the steps that it had not taken under its source, this sale and this coupon. */
export function advanceVisit(
  visit: Visit,
  step: FunnelStep,
  offer: { campaign?: string | undefined; coupon?: string | undefined },
): { visit: Visit; steps: NewSteps } {
  const reached = FUNNEL_STEPS.indexOf(step) + 1;
  const taken = new Map(Object.entries(visit.steps));
  const steps: NewSteps = {};
  for (const scope of ["campaign", "coupon", "source"] as const) {
    const value = scope === "source" ? "" : (offer[scope] ?? "");
    const key = `x${shortHash(`${scope} ${value.toUpperCase()}`).slice(-6)}`;
    const before = taken.get(key) ?? 0;
    if (before < reached) steps[scope] = FUNNEL_STEPS.slice(before, reached);
    // Moves it to the end, so that the oldest is forgotten first.
    taken.delete(key);
    taken.set(key, Math.max(before, reached));
  }
  const kept = [...taken].slice(-REMEMBERED_OFFERS - 1);
  return { visit: { ...visit, steps: Object.fromEntries(kept) }, steps };
}

/** Counts a measure of the funnel under each part of a source that is known. */
export function countBySource(source: Source, measure: string): Count[] {
  const counts: Count[] = [
    ["sources", source.source, measure],
    ["referrers", source.referrer, measure],
    ["mediums", source.medium, measure],
    ["utmCampaigns", source.campaign, measure],
  ];
  return counts.filter(([, name]) => name !== "");
}
