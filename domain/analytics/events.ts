import { errors } from "../fixed-names.ts";

export const EVENT_NAMES = [
  "click",
  "page_view",
  "submit",
  "download",
  "show",
  "scroll",
  "page_view_v2",
] as const;

export const MAIN_INTERACTIONS = "Main Interactions";
export const BLOG_INTERACTIONS = "Blog Interactions";

export const MAX_BATCH_SIZE = 20;
export const CHECKOUT_TARGET = "checkout";

export interface EventFields {
  category: string;
  action: string;
  label: string;
  [field: string]: string | number | undefined;
}

/** What the site's own counts learn of an event. Nothing in it tells visitors apart. */
export interface CountedEvent {
  name: string;
  page: string;
  /** `checkout` for a checkout click, or the platform of a download. */
  target?: string | undefined;
  campaign?: string | undefined;
  arm?: string | undefined;
  coupon?: string | undefined;
  /** The page's language prefix, such as `/de`. */
  prefix?: string | undefined;
  steps?: NewSteps | undefined;
  /** The measurement of an event that is named after a web vital. */
  value?: number | undefined;
}

export const FUNNEL_STEPS = ["visits", "plans", "checkouts"] as const;
export type FunnelStep = (typeof FUNNEL_STEPS)[number];
/** The steps that a visit takes with an event, for the first time under its source, sale and coupon. */
export type NewSteps = Partial<Record<"source" | "campaign" | "coupon", FunnelStep[] | undefined>>;
/** The event for plans that come into view. */
export const PLANS_EVENT = "plans";

/** Says what is wrong with an event, if anything. */
export function findEventProblem(
  name: string,
  fields: Partial<EventFields> = {},
): string | undefined {
  if (!name) return errors.eventNameMissing;
  if (!EVENT_NAMES.some((allowed) => allowed === name))
    return errors.eventNameNotAllowed(EVENT_NAMES);
  const missing = ["action", "category", "label"].find((field) => !fields[field]);
  return missing && errors.eventFieldMissing(missing);
}
