import { BoundedCache } from "../bounded-cache.ts";
import { COUNTRIES } from "../countries.ts";

/** Numbers, prices and dates in one language. */
export interface Format {
  number(value: number): string;
  /** 30 gives "30%". */
  percent(percentage: number): string;
  /** With `isExact`, a currency that is shown in whole units keeps any decimals that it has. */
  money(hundredths: number, currency: string, isExact?: boolean): string;
  /** "2 TB", or with `isLong` "2 terabytes". */
  storage(gigabytes: number, isLong?: boolean): string;
  days(count: number): string;
  /** In whole hours, or in minutes for less than two. */
  hours(count: number): string;
  date(time: number): string;
  countries(): { code: string; name: string }[];
}

/** Making an Intl formatter costs more than the rest of a page, so each is made once, when needed. */
export function createFormat(locale: string, zeroFractionCurrencies: readonly string[]): Format {
  const formatters = new BoundedCache<Intl.NumberFormat>(64);
  const numeric = (kind: string, value: number, options: Intl.NumberFormatOptions): string =>
    formatters.remember(kind, () => new Intl.NumberFormat(locale, options)).format(value);
  let dates: Intl.DateTimeFormat | undefined;
  let countries: ReturnType<Format["countries"]> | undefined;

  return {
    number: (value) => numeric("number", value, {}),
    percent: (percentage) =>
      numeric("percent", percentage / 100, { style: "percent", maximumFractionDigits: 1 }),
    money(hundredths, currency, isExact) {
      const isWhole = zeroFractionCurrencies.includes(currency) && !(isExact && hundredths % 100);
      const digits = isWhole ? 0 : 2;
      const price = numeric(currency + digits, hundredths / 100, {
        style: "currency",
        currency,
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      });
      // Right to left, a final "US$" would show as "$US" without a left-to-right mark after it.
      return price.startsWith("\u200F") ? price.replace(/[A-Z]\p{Sc}$/u, "$&\u200E") : price;
    },
    storage(gigabytes, isLong) {
      const [unit, value] =
        gigabytes < 1000 ? ["gigabyte", gigabytes] : ["terabyte", gigabytes / 1000];
      const unitDisplay = isLong ? "long" : "short";
      return numeric(unit + unitDisplay, value, { style: "unit", unit, unitDisplay });
    },
    days: (count) => numeric("day", count, { style: "unit", unit: "day", unitDisplay: "long" }),
    hours(count) {
      const [unit, value] = count < 2 ? ["minute", count * 60] : ["hour", count];
      return numeric(unit, Math.round(value), { style: "unit", unit, unitDisplay: "long" });
    },
    date: (time) =>
      (dates ??= new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" })).format(
        time,
      ),
    countries: () => (countries ??= countryList(locale)),
  };
}

function countryList(locale: string): ReturnType<Format["countries"]> {
  const names = new Intl.DisplayNames(locale, { type: "region" });
  const { compare } = new Intl.Collator(locale);
  return COUNTRIES.map((code) => ({ code, name: names.of(code) ?? code })).toSorted(
    (first, second) => compare(first.name, second.name),
  );
}
