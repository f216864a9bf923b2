/** Addresses that both the Worker and the browser know. */
export const NOT_FOUND_PATH = "/404";
export const OFFLINE_PATH = "/offline";
export const COOKIE_SETTINGS_PATH = "/cookie-settings";

export const CONSENT_PATH = "/api/v1/consent";
export const PREFERENCES_PATH = "/api/v1/preferences";
export const EVENTS_PATH = "/api/v1/events";
export const PREVIEW_PATH = "/api/v1/preview";
export const OFFER_PATH = "/_site/offer";
export const ORDERS_PATH = "/_site/orders";

export const SERVICE_WORKER_PATH = "/sw.js";
export const APP_DATA_PATH = "/page-data/app-data.json";

export const pageDataPath = (path: string): string =>
  `/page-data${path.replace(/\/+$/, "") || "/index"}/page-data.json`;
export const sharedDataPath = (hash: string): string => `/page-data/sq/d/${hash}.json`;
export const textsPath = (folder: string, namespace: string): string =>
  `/locales/${folder}/${namespace}.json`;

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** The path, query and fragment of an address on `origin`. Anything else gives undefined. */
export function toLocalAddress(
  address: string | null | undefined,
  origin: string,
): string | undefined {
  const url =
    address && address.length <= 4000 && URL.canParse(address, origin) && new URL(address, origin);
  if (!url || url.origin !== origin) return undefined;
  return url.pathname.replace(/^\/+/, "/") + url.search + url.hash;
}
