import {
  IGNORED,
  REJECTED,
  buildSettings,
  STORAGES,
  type Consent,
  type ConsentStorage,
} from "./settings.ts";

export function encodeConsent({ status, settings }: Consent): string {
  const granted = STORAGES.filter(({ name }) => settings[name] === "granted");
  return `${status},${["ES", ...granted.map(({ flag }) => flag)].join("_")}`;
}

/** Reads the current format and both legacy ones. Anything else counts as no answer. */
export function decodeConsent(value: string): Consent {
  const [, status, flags = ""] = /^(accepted|rejected),(ES(?:_[A-Z]+)*)$/.exec(value) ?? [];
  if (status === "rejected") return REJECTED;
  if (status === "accepted") {
    const present = flags.split("_");
    return { status, settings: buildSettings(({ flag }) => present.includes(flag)) };
  }
  return convertLegacy(parseLegacy(value));
}

function parseLegacy(value: string): Record<string, unknown> {
  if (value.startsWith("functionality:")) {
    return Object.fromEntries(
      value.split(",").map((entry) => entry.split(":").map((part) => part.trim())),
    );
  }
  try {
    return value.startsWith("{") ? JSON.parse(value) : {};
  } catch {
    return {};
  }
}

function convertLegacy(entries: Record<string, unknown>): Consent {
  // The old formats predate ad_user_data and ad_personalization, which follow ad_storage.
  const findAnswer = ({ name, category }: ConsentStorage): unknown =>
    entries[name] ??
    entries[category] ??
    (category === "advertising" ? entries["ad_storage"] : null);
  const isOneOf = (storage: ConsentStorage, words: string[]): boolean => {
    const answer = findAnswer(storage);
    return typeof answer !== "object" && words.includes(String(answer));
  };
  const isRecognised = STORAGES.some((storage) =>
    isOneOf(storage, ["granted", "true", "denied", "false"]),
  );
  if (!isRecognised) return IGNORED;
  return {
    status: "accepted",
    settings: buildSettings((storage) => isOneOf(storage, ["granted", "true"])),
  };
}

/** The `consent_meta` value that marks an acceptance as a default, not as a choice. */
export const IMPLIED = "implied";

export interface ChoiceMeta {
  revision: number;
  recordId?: string | undefined;
}

export function encodeChoiceMeta({ revision, recordId }: ChoiceMeta): string {
  return recordId ? `${revision}.${recordId}` : String(revision);
}

export function decodeChoiceMeta(value: string): ChoiceMeta | undefined {
  const [, revision, recordId] = /^(\d{1,9})(?:\.([\da-f]{32}))?$/.exec(value) ?? [];
  return revision ? { revision: Number(revision), recordId } : undefined;
}
