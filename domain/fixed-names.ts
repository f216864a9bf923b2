// Tags, log searches and other sites' scripts match these names and messages, so none may change.

/** This product's id in the account system. Every analytics event carries it. */
export const SOURCE_ID = 3;
export const CONSENT_LIBRARY_VERSION = "4.1.3";
/** The tracking label of the business plan's variant for teams that get a quote. */
export const CONTACT_SALES_PLAN = "business-contact-sales";
/** Where visitors from the sister app are sent. */
export const SISTER_APP_LOCATION = "/redirect/?destination=appstore";

/** The fields of `page-data.json`. */
export interface PageDataFields<Template, Result> {
  path: string;
  /** The pattern that the path matched, such as `/blog/:slug`. */
  matchPath: string;
  /** The page's template. */
  componentChunkName: Template;
  /** The hash of the header and footer that the page goes with. */
  staticQueryHashes: string[];
  /** The hash of the client build. */
  webpackCompilationHash: string;
  result: Result;
}

export const errors = {
  configurationMissing: "Configuration was not initialized",
  consentStyleMissing: "setupConsent is not initialized",
  unknownToggle: "Storage prefix on toggle click was not recognized",
  eventNameMissing: "Event name is missing",
  eventNameNotAllowed: (names: readonly string[]): string =>
    `Event name should be one of these: ${names.join(", ")}`,
  eventFieldMissing: (field: string): string => `Analytics event is missing its ${field}`,
  unknownCookie: (name: string): string =>
    `Cookie ${name} not found, please check constant/cookies list`,
  cookieCut: (name: string, limit: number): string =>
    `Cookie ${name} was cut to ${limit} characters`,
  unsupportedLanguage: (code: string): string =>
    `Provided language code ${code} is not supported and cannot be resolved; falling back to English`,
  localeNotText: "Locale must be a string",
  navigateOnServer: "You can't call navigate on the server.",
  noLocationProvider: (hook: string): string =>
    `${hook} hook was used but a LocationProvider was not found`,
  pageResourcesMissing: (path: string): string =>
    `Page resources for ${path} not found. Not rendering it`,
  insecureServiceWorker:
    "Service workers can only be used over HTTPS, or on localhost for development",
  serviceWorkerFailed: "Error during service worker registration:",
  serviceWorkerRedundant: "The installing service worker became redundant.",
} as const;
