import { HTTPException } from "hono/http-exception";
import { encodeConsent } from "#domain/consent/codec.ts";
import type { Consent } from "#domain/consent/settings.ts";
import type { ConsentRecord } from "#domain/operator/api.ts";
import type { Input } from "#domain/operator/routes.ts";
import type { AppContext } from "../middleware/context.ts";
import { isWithinLimit } from "../middleware/rate-limit.ts";
import { spendBudget } from "../storage/write-budget.ts";

/** The row, and its entry in the index by time. */
const ROWS_PER_RECORD = 2;

export async function recordChoice(
  c: AppContext,
  id: string,
  choice: string,
  consent: Consent,
): Promise<void> {
  const { site, visitor, now } = c.var;
  if (!(await isWithinLimit(c, "consent"))) throw new Error("too many choices from one address");
  const { dailyWriteBudget } = site.config.integrations.counts;
  if (!(await spendBudget(c, "consent", ROWS_PER_RECORD, dailyWriteBudget)))
    throw new Error("today's write budget is spent");
  await c.env.DB.prepare(
    "INSERT INTO consent_records (id, choice, consent, revision, country, created_at) VALUES (?, ?, ?, ?, ?, ?)",
  )
    .bind(id, choice, encodeConsent(consent), visitor.policy.revision, visitor.country, now)
    .run();
}

export async function consentRecord(
  c: AppContext,
  { id }: Input<"consentRecord">,
): Promise<ConsentRecord> {
  // The cookie holds the id behind the revision and a dot, and may be pasted whole.
  const bareId = id.toLowerCase().replace(/^\s*\d+\./, "");
  const query =
    "SELECT id, choice, consent, revision, country, created_at AS createdAt FROM consent_records WHERE id = ?";
  const record = await c.env.DB.prepare(query).bind(bareId.trim()).first<ConsentRecord>();
  if (!record)
    throw new HTTPException(404, { message: "There is no consent record with that id." });
  return record;
}
