export const CATEGORIES = ["functionality", "analytics", "advertising"] as const;
export type Category = (typeof CATEGORIES)[number];

/** Each storage with its flag in the cookie, in the order the flags are written. */
export const STORAGES = [
  { name: "functionality_storage", flag: "FU", category: "functionality" },
  { name: "analytics_storage", flag: "AN", category: "analytics" },
  { name: "ad_storage", flag: "AD", category: "advertising" },
  { name: "ad_user_data", flag: "ADUD", category: "advertising" },
  { name: "ad_personalization", flag: "ADPE", category: "advertising" },
] as const;
export type ConsentStorage = (typeof STORAGES)[number];

type Grant = "granted" | "denied";
export type ConsentSettings = Record<ConsentStorage["name"], Grant>;
type ConsentStatus = "accepted" | "rejected" | "ignored";

export interface Consent {
  status: ConsentStatus;
  settings: ConsentSettings;
}

export function buildSettings(isGranted: (storage: ConsentStorage) => boolean): ConsentSettings {
  const grants = STORAGES.map((storage) => [
    storage.name,
    isGranted(storage) ? "granted" : "denied",
  ]);
  return Object.fromEntries(grants) as ConsentSettings;
}

export const IGNORED: Consent = { status: "ignored", settings: buildSettings(() => false) };
export const REJECTED: Consent = { status: "rejected", settings: IGNORED.settings };
export const ACCEPTED: Consent = { status: "accepted", settings: buildSettings(() => true) };

/** The storage that stands for a whole category: its first. */
export const CATEGORY_STORAGE = {
  functionality: STORAGES[0],
  analytics: STORAGES[1],
  advertising: STORAGES[2],
} as const;

export function grants({ settings }: Consent, type: Category | "essential"): boolean {
  return type === "essential" || settings[CATEGORY_STORAGE[type].name] === "granted";
}

export function withoutAdvertising({ status, settings }: Consent): Consent {
  return {
    status,
    settings: buildSettings(
      ({ name, category }) => category !== "advertising" && settings[name] === "granted",
    ),
  };
}

export type Choice = "accept" | "reject" | "selection";

export function isChoice(value: unknown): value is Choice {
  return value === "accept" || value === "reject" || value === "selection";
}

/** What a button of the banner or the modal means. `selected` is what the toggles show. */
export function choiceToConsent(
  choice: Choice,
  selected: readonly unknown[],
  gpc: boolean,
): Consent {
  if (choice === "reject") return REJECTED;
  const consent: Consent = {
    status: "accepted",
    settings: buildSettings(({ category }) => choice === "accept" || selected.includes(category)),
  };
  return gpc ? withoutAdvertising(consent) : consent;
}
