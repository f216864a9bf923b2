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
}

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
