import type { Category } from "../consent/settings.ts";

/** An operator's tag as the browser needs it. */
export interface PageTag {
  type: "script" | "pixel" | "meta" | "linkedin";
  category: Category;
  url: string;
  attributes?: Record<string, string>;
  /** A preset's. */
  id?: string;
  /** What a preset reports for a sent form and a checkout click: an event's name, or a conversion's id. */
  lead?: string | undefined;
  checkout?: string | undefined;
}

export interface OwnTags {
  list: PageTag[];
  /** A Content-Security-Policy without their hosts, which a withdrawal puts in force. */
  policyWithout: string;
}
