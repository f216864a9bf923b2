import { grants, type Category, type Consent } from "../consent/settings.ts";
import { PERIODS, type Period } from "./quote.ts";

export interface CheckoutOrder {
  plan: string;
  period: Period;
  currency: string;
  seats?: number | undefined;
  coupon?: string | undefined;
}

export type Attribution = [name: string, value: string][];

/** The parameters that say how a visitor came, each with the consent it needs to travel on. */
export const ATTRIBUTION_PARAMETERS: Readonly<Record<string, Category>> = {
  utm_source: "analytics",
  utm_medium: "analytics",
  utm_campaign: "analytics",
  utm_term: "analytics",
  utm_content: "analytics",
  gclid: "advertising",
  gbraid: "advertising",
  wbraid: "advertising",
  msclkid: "advertising",
  fbclid: "advertising",
};

const MAX_VALUE_LENGTH = 256;

/** `storedClick` is the FPGCLAW cookie, whose last part is the advertisement's click id. */
export function readAttribution(
  query: URLSearchParams,
  storedClick: string | undefined,
  consent: Consent,
): Attribution {
  const clickId = /^2\.1\.k([\w-]+)|\.([\w-]+)$/.exec(storedClick ?? "");
  return Object.entries(ATTRIBUTION_PARAMETERS).flatMap(([name, category]): Attribution => {
    const value = query.get(name) || (name === "gclid" && (clickId?.[1] ?? clickId?.[2]));
    const travels = value && value.length <= MAX_VALUE_LENGTH && grants(consent, category);
    return travels ? [[name, value]] : [];
  });
}

export function buildCheckoutLink(
  base: string,
  order: CheckoutOrder,
  attribution: Attribution,
): string {
  const { plan, period, currency, seats, coupon } = order;
  const own = Object.entries({ plan, period: PERIODS[period].checkout, currency, seats, coupon });
  const url = new URL(base);
  for (const [name, value] of [...own, ...attribution])
    if (value !== undefined) url.searchParams.set(name, String(value));
  return url.href;
}
