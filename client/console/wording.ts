import type { DocumentName } from "#domain/config/documents.ts";
import { COUNTRIES } from "#domain/countries.ts";
import { pluralise as countedWith } from "#domain/text/pluralise.ts";

export const DOCUMENT_TITLES: Record<DocumentName, string> = {
  campaigns: "Campaigns",
  redirects: "Redirects",
  languages: "Languages",
  pricing: "Prices",
  experiments: "Experiments",
  consent: "Consent",
  integrations: "Integrations",
  site: "Site",
};

const FIELD_LABELS = new Map([
  ["id", "Name"],
  ["startTimestamp", "Start"],
  ["endTimestamp", "End"],
  ["hideCountdownStart", "Hide the countdown from"],
  ["hideCountdownEnd", "Show it again at"],
  ["businessCampaign", "Sale banner on business pages"],
  ["storageGb", "Storage in GB"],
  ["freeStorageGb", "Free storage in GB"],
  ["month", "Monthly"],
  ["year", "Yearly"],
  ["rtl", "Right to left"],
  ["url", "Address"],
  ["licenseAmount", "Licences"],
]);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A stored field's name in words: `maxSeats` is "Max seats". Codes such as USD and de stay. */
export function labelOf(field: string): string {
  if (/^([A-Z]+|(?!to|id)[a-z]{2}(-\w+)*)$/.test(field)) return field;
  return (
    FIELD_LABELS.get(field) ??
    capitalised(field.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
  );
}

/** `campaigns[spring].endTimestamp` as "Campaigns › spring › End". */
export function placeInWords(path: string): string {
  return Array.from(path.matchAll(/\[(.*?)\](?=$|[.[ ])|[^.[\]]+/g), ([field, entry]) =>
    entry === undefined ? labelOf(field.trim()) : /^\d+$/.test(entry) ? Number(entry) + 1 : entry,
  ).join(" › ");
}

/** A schema's message for someone who has never seen the schema. */
export function problemInWords(message: string): string {
  if (/received (undefined|null)$|to have >=1 characters/.test(message)) return "Fill this in.";
  if (message.startsWith("expected epoch milliseconds")) return "Pick a date and a time.";
  if (message.startsWith("expected a whole number of hundredths")) return "Enter a price.";
  const plain = message
    .replace(/^Too (big|small): /, "")
    .replace(/(number|int|string|array) to (be|have) /, "")
    .replace(/expected int\b.*/, "expected a whole number")
    .replace(/<=(?=\d)/, "at most ")
    .replace(/>=(?=\d)/, "at least ")
    .replace(/<(?=\d)/, "less than ")
    .replace(/>(?=\d)/, "more than ")
    .replace("hideCountdownStart", "the countdown is hidden");
  return capitalised(plain).replace(/(?<![.?])$/, ".");
}

const COUNT = new Intl.NumberFormat("en");
const SHARE = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const REGIONS = new Intl.DisplayNames("en", { type: "region" });

export const figure = (count: number): string => COUNT.format(count);
export const percentage = (share: number): string => SHARE.format(share);
export const pluralise = (count: number, noun: string): string => countedWith(count, noun, figure);
export const countryName = (code: string): string =>
  (/^[A-Z]{2}$/.test(code) && REGIONS.of(code)) || code;

export type Option = readonly [value: string, label: string];

export const optionsOf = (values: readonly string[]): Option[] =>
  values.map((value) => [value, capitalised(value)]);

export const COUNTRY_OPTIONS = COUNTRIES.map((code): Option => [code, countryName(code)]).toSorted(
  ([, first], [, second]) => first.localeCompare(second, "en"),
);

const CHOICES = new Map([
  ["accept", "Accepted all"],
  ["reject", "Rejected all"],
  ["selection", "Chose some"],
]);

export const choiceInWords = (choice: string): string => CHOICES.get(choice) ?? choice;
