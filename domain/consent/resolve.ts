import { decodeChoiceMeta, decodeConsent, IMPLIED, type ChoiceMeta } from "./codec.ts";
import {
  ACCEPTED,
  grants,
  IGNORED,
  buildSettings,
  withoutAdvertising,
  type Consent,
} from "./settings.ts";

export interface ConsentPolicy {
  /** Whether the visitor's country is one where we ask first. */
  asksFirst: boolean;
  /** Global Privacy Control. */
  gpc: boolean;
  revision: number;
}

export interface ResolvedConsent extends Consent {
  /** Present when this is the visitor's own choice rather than a default. */
  choice?: ChoiceMeta;
}

/** The consent in force, from every `consent` and `consent_meta` cookie that the browser holds. */
export function resolveConsent(
  values: readonly string[],
  metaValues: readonly string[],
  { asksFirst, gpc, revision }: ConsentPolicy,
): ResolvedConsent {
  const applyGpc = (consent: Consent): Consent => (gpc ? withoutAdvertising(consent) : consent);
  const [meta] = metaValues
    .flatMap((value) => decodeChoiceMeta(value) ?? [])
    .toSorted((first, second) => first.revision - second.revision);

  // Whoever chose under an older policy is asked again, wherever they are: a refusal must not lapse
  // into an implied acceptance.
  if (meta && meta.revision < revision) return IGNORED;

  const stored = mergeStrictest(values.map(decodeConsent));
  if (!stored || (metaValues.includes(IMPLIED) && couldBeImplied(stored))) {
    // Keep a stored value: a site on another subdomain may have denied advertising alone.
    return asksFirst ? IGNORED : applyGpc(stored ?? ACCEPTED);
  }
  if (stored.status === "ignored") return IGNORED;

  const choice = meta ?? { revision: 1 };
  return choice.revision < revision ? IGNORED : { ...applyGpc(stored), choice };
}

/** Another subdomain may store a refusal beside our `implied` marker. It counts as a choice. */
function couldBeImplied(consent: Consent): boolean {
  return grants(consent, "functionality") && grants(consent, "analytics");
}

function mergeStrictest(consents: Consent[]): Consent | undefined {
  const status = (["rejected", "ignored", "accepted"] as const).find((candidate) =>
    consents.some((consent) => consent.status === candidate),
  );
  return (
    status && {
      status,
      settings: buildSettings(({ name }) =>
        consents.every(({ settings }) => settings[name] === "granted"),
      ),
    }
  );
}
