import type { WidgetTexts } from "../consent/language.ts";
import type { ConsentPolicy } from "../consent/resolve.ts";
import type { Category } from "../consent/settings.ts";
import type { CookieScope } from "../cookies/jar.ts";
import type { CookieEntry } from "../cookies/registry.ts";
import type { ArmState } from "../experiments/memory.ts";
import type { PageDataFields } from "../fixed-names.ts";
import type { OwnTags } from "./tag-state.ts";

/** What the Worker tells the browser's script about a page. */
export interface PageState {
  build: string;
  production: boolean;
  /** The server's clock, which countdowns follow. */
  now: number;
  /** Without the language prefix. */
  path: string;
  template: Template;
  /** The pattern that the path matched, such as `/blog/:slug`. */
  matchPath: string;
  /** The language prefix, such as `/de`. */
  prefix: string;
  /** The hash of the header and footer that this page uses. */
  shared: string;
  /** The address holds a token, so nothing is tracked, prefetched or kept. */
  isPrivate: boolean;
  /** An operator's signed preview, which leaves their own cookies alone. */
  isPreview: boolean;
  /** The experiment arm that this page shows. On a page that is not under test, the visitor's first arm. */
  arm?: string | undefined;
  /** The visitor's arm in each running experiment. */
  arms?: ArmState[] | undefined;
  campaign?: string | undefined;
  /** The code that the checkout links carry. */
  coupon?: string | undefined;
  /** When the first of the campaigns and coupons on this page ends. */
  saleEnd?: number | undefined;
  /** What the plans' placeholders on this page stand for, by name. */
  quotes?: Record<string, string> | undefined;
  /** Differs from the Worker's once the offer may have changed. A saved copy has none. */
  offerVersion?: string | undefined;
  consent: ConsentState;
  /** Google's. */
  tags?: TagSettings | undefined;
  ownTags?: OwnTags | undefined;
  pixel?: string | undefined;
  pixelCategory?: Category | undefined;
  /** A hash of the security policy and the tags, which only a full load can change. */
  services: string;
  counts: boolean;
  /** The query parameters that are taken out of tracked addresses. */
  personal: string[];
  fonts?: { woff2: string; woff: string } | undefined;
  serviceWorker: boolean;
}

export type Template = "page" | "blog-list" | "blog-search" | "article" | "not-found";

export interface ConsentState {
  policy: ConsentPolicy;
  days: number;
  scope: CookieScope;
  cookies: CookieEntry[];
  alwaysGrantsAnalytics: boolean;
  policyLink: string;
  /** A folder of `locales/`. */
  language: string;
  texts: WidgetTexts;
}

export interface TagSettings {
  origin: string;
  managerId: string | undefined;
  analyticsId: string | undefined;
  /** Any one of them loads it. Empty without an id. */
  managerCategories: Category[];
  analyticsCategories: Category[];
  cookieDomain: string | undefined;
  linkerDomains: string[];
}

/** The markup that differs from page to page. */
export interface PageMarkup {
  head: string;
  notices: string;
  main: string;
}

/** The markup that all pages of a language share. */
export interface SharedMarkup {
  header: string;
  footer: string;
}

export type PageResult =
  | {
      kind: "page";
      markup: PageMarkup;
      state: Omit<PageState, "build" | "template" | "matchPath" | "shared">;
      /**
       * Visiting the page sets a cookie, so a prefetched copy, which sets none, must not be used.
       */
      needsCookies: boolean;
    }
  | { kind: "redirect"; location: string }
  /** The page must be loaded in full. */
  | { kind: "load" };

export type PageData = PageDataFields<Template, PageResult>;

/** Marks a request that is not a visit: a prefetch, a refresh in place, or a copy for offline use. */
export const PURPOSE_HEADER = "Purpose";
/** Leaves out the campaigns that end by this time. It can hide one, but never reveal one. */
export const CAMPAIGN_ENDED_HEADER = "Sale-Ended";
