import type { Category } from "../consent/settings.ts";

type CookieType = Category | "essential";

export interface CookieEntry {
  /** A trailing `*` stands for any ending. */
  name: string;
  type: CookieType;
  /** Absent for a cookie that ends with the browser session. */
  days?: number | undefined;
  /** For an operator's own cookies. The built-in ones have theirs in COOKIE_PURPOSES. */
  purpose?: string;
  /**
   * `choice`: the configured consent lifetime applies. `campaign`: it ends with the campaign.
   * `tag`: a third party's script sets it. `staff`: visitors never get it, and no script or other host sees it.
   */
  kind?: "choice" | "campaign" | "tag" | "staff" | undefined;
}

export const MAX_COOKIE_LENGTH = 512;

export const COOKIES = [
  { name: "consent", type: "essential", kind: "choice" },
  { name: "consent_meta", type: "essential", kind: "choice" },
  { name: "cookieconsent_status", type: "essential", kind: "choice" },
  { name: "coupon", type: "essential", days: 7 },
  { name: "coupon_other", type: "essential", days: 7 },
  { name: "coupon_invalid", type: "essential" },
  { name: "locale", type: "essential", days: 365 },
  { name: "currency", type: "essential", days: 365 },
  { name: "preview", type: "essential", kind: "staff" },
  { name: "operator", type: "essential", kind: "staff" },
  { name: "app_downloaded", type: "functionality", days: 30 },
  { name: "mobile_banner_minimized", type: "functionality", days: 365 },
  { name: "popup_cyber_showed", type: "functionality", days: 1 },
  { name: "country_code", type: "functionality" },
  { name: "nc", type: "functionality", kind: "campaign" },
  { name: "fontsCssCache", type: "functionality", days: 7 },
  { name: "experiment", type: "analytics", days: 90 },
  { name: "experiment_runs", type: "analytics", days: 90 },
  { name: "experiment_seen", type: "analytics", days: 90 },
  { name: "experiment_goals", type: "analytics", days: 90 },
  { name: "nextbid", type: "analytics", days: 365 },
  { name: "visit", type: "analytics" },
  { name: "utm_*", type: "analytics" },
  { name: "_ga", type: "analytics", kind: "tag", days: 400 },
  { name: "_ga_*", type: "analytics", kind: "tag", days: 400 },
  { name: "_gid", type: "analytics", kind: "tag", days: 1 },
  { name: "click_*", type: "advertising" },
  { name: "FPGCLAW", type: "advertising", kind: "tag", days: 90 },
  { name: "_gcl_*", type: "advertising", kind: "tag", days: 90 },
] as const satisfies readonly CookieEntry[];

export type CookieName = (typeof COOKIES)[number]["name"];

/** Kept separate from COOKIES, so that the browser's bundle can leave the sentences out. */
export const COOKIE_PURPOSES: Record<CookieName, string> = {
  consent: "Holds your cookie choice.",
  consent_meta: "Tells your own choice from a default, and holds its record number.",
  cookieconsent_status: "Notes that you answered the banner.",
  coupon: "Carries a coupon from a link to the checkout.",
  coupon_other: "Holds a second coupon of yours, so that the better one is used.",
  coupon_invalid: "Tells the next page that a link's coupon could not be read.",
  locale: "Holds the language you picked.",
  currency: "Holds the currency you picked.",
  preview: "Holds a preview's settings.",
  operator: "Keeps an operator signed in.",
  app_downloaded: "Hides the app banner after you went to a store.",
  mobile_banner_minimized: "Keeps the app banner small.",
  popup_cyber_showed: "Shows the sale pop-up once a day at most.",
  country_code: "Holds the country you connect from.",
  nc: "Holds the end of the current sale.",
  fontsCssCache: "Marks the font stylesheet in local storage as fresh.",
  experiment: "Keeps you on one version of a page under test.",
  experiment_runs: "Holds which version you were given in each round of a test.",
  experiment_seen: "Notes the tested pages that you saw, so that you are counted once.",
  experiment_goals: "Notes the tests whose goal you reached, so that it is counted once.",
  nextbid: "A random number that tells visits apart.",
  visit: "Holds where this visit came from and how far it got, so that it counts once.",
  "utm_*": "Holds the campaign that brought you here, for the checkout link.",
  _ga: "Tells visitors apart for Google Analytics.",
  "_ga_*": "Holds the visit's state for Google Analytics.",
  _gid: "Groups a day's visits for Google Analytics.",
  "click_*": "Holds the number of the advertisement you clicked, for the checkout link.",
  FPGCLAW: "Holds the advertisement you came from.",
  "_gcl_*": "Links an order to a Google advertisement.",
};

/** `extra` holds the cookies that an operator registered for their own tags. */
export function findCookie(name: string, extra: readonly CookieEntry[]): CookieEntry | undefined {
  // Reject invalid names first, or a `*` entry would accept one that smuggles in attributes.
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) return undefined;
  const matches = (entry: CookieEntry): boolean =>
    entry.name.endsWith("*") ? name.startsWith(entry.name.slice(0, -1)) : entry.name === name;
  return COOKIES.find(matches) ?? extra.find(matches);
}
