import { HTTPException } from "hono/http-exception";
import type { DropReason } from "#domain/analytics/figures.ts";
import { encodeConsent } from "#domain/consent/codec.ts";
import { describeConsent } from "#domain/consent/describe.ts";
import type { Consent } from "#domain/consent/settings.ts";
import { errorMessage } from "#domain/errors.ts";
import type { ConsentRecord, StoredConsentRecord } from "#domain/operator/api.ts";
import type { Input } from "#domain/operator/routes.ts";
import { randomId } from "#domain/random-id.ts";
import { consentCounter, flushDelay, noteDropped } from "../counters/counters.ts";
import { withDeadline } from "../http/deadline.ts";
import { logProblem } from "../http/log.ts";
import type { AppContext } from "../middleware/context.ts";
import { isWithinLimit } from "../middleware/rate-limit.ts";

/** A visitor without scripts waits for the answer. */
const RECORD_DEADLINE = 2000;

/** Gives the record's id once it is stored, and otherwise none. The choice holds either way. */
export async function recordChoice(
  c: AppContext,
  choice: string,
  consent: Consent,
): Promise<string | undefined> {
  const { site, visitor, now } = c.var;
  const drop = (reason: DropReason): undefined =>
    void noteDropped(c, reason, { consentRecords: 1 });
  if (!(await isWithinLimit(c, "consent"))) return drop("rate-limit");
  const record = {
    id: randomId(),
    choice,
    consent: encodeConsent(consent),
    revision: visitor.policy.revision,
    country: visitor.country,
    createdAt: now,
  };
  try {
    const { dailyRecordLimit } = site.config.consent;
    const adding = consentCounter(c).addRecord(record, dailyRecordLimit, flushDelay(c));
    return (await withDeadline(adding, RECORD_DEADLINE)) ? record.id : drop("record-limit");
  } catch (error) {
    logProblem("consent-not-recorded", { cause: errorMessage(error) });
    return drop("unavailable");
  }
}

export async function consentRecord(
  c: AppContext,
  input: Input<"consentRecord">,
): Promise<ConsentRecord> {
  // The cookie holds the id behind the revision and a dot, and may be pasted whole.
  const id = input.id
    .toLowerCase()
    .replace(/^\s*\d+\./, "")
    .trim();
  // The counter first, since a record leaves it only after D1 has it.
  const [waiting] = await Promise.allSettled([consentCounter(c).findRecord(id)]);
  const query =
    "SELECT id, choice, consent, revision, country, created_at AS createdAt FROM consent_records WHERE id = ?";
  const record =
    (waiting.status === "fulfilled" && waiting.value) ||
    (await c.env.DB.prepare(query).bind(id).first<StoredConsentRecord>());
  if (record) return { ...record, ...describeConsent(record.consent, record.revision) };
  if (waiting.status === "rejected") throw waiting.reason;
  throw new HTTPException(404, { message: "There is no consent record with that id." });
}
