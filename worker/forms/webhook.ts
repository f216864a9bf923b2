import { errorMessage } from "#domain/errors.ts";
import { HOUR, MINUTE, SECOND } from "#domain/time.ts";
import { callService, requireSuccess } from "../http/call-service.ts";
import { logProblem } from "../http/log.ts";
import { canSign } from "../http/signed-tokens.ts";
import { signedHeaders } from "../http/webhook-signature.ts";
import type { JobContext } from "../middleware/context.ts";
import { publicOrigin, type Site } from "../storage/site.ts";
import { signUnsubscribeLink } from "./links.ts";
import { toSubmission, type SubmissionRow } from "./submissions.ts";

/** With their updates, within the 50 subrequests and queries that the free plan gives a run. */
const BATCH_SIZE = 15;
const FIRST_DELAY = MINUTE;
const LONGEST_DELAY = 6 * HOUR;

/** Sends the submissions that are due, or just the one with this id. Delivery is at least once. */
export async function deliverOutbox(c: JobContext, site: Site, id?: string): Promise<void> {
  const { webhook, timeoutMs } = site.config.integrations;
  if (!webhook) return;
  const { DB, WEBHOOK_SECRET } = c.env;
  if (!WEBHOOK_SECRET) throw new Error("the Worker secret WEBHOOK_SECRET is not set");

  // Claiming a row books its next attempt, so two runs never send it together and a crash loses nothing.
  const { results } = await DB.prepare(
    `UPDATE submissions
     SET attempts = attempts + 1, deliver_at = ?1 + min(?2 << min(attempts, 20), ?3)
     WHERE id IN (SELECT id FROM submissions WHERE deliver_at <= ?1 AND (?4 IS NULL OR id = ?4) ORDER BY deliver_at LIMIT ?5)
     RETURNING *`,
  )
    .bind(c.var.now, FIRST_DELAY, LONGEST_DELAY, id ?? null, BATCH_SIZE)
    .all<SubmissionRow>();

  await Promise.all(
    results.map(async (row) => {
      try {
        const body = await buildPayload(c, site, row);
        const headers = await signedHeaders(
          WEBHOOK_SECRET,
          row.id,
          Math.floor(c.var.now / SECOND),
          body,
        );
        requireSuccess(
          await callService(webhook.url, { method: "POST", headers, body }, timeoutMs),
        );
        await DB.prepare("UPDATE submissions SET deliver_at = NULL, delivered_at = ? WHERE id = ?")
          .bind(c.var.now, row.id)
          .run();
      } catch (error) {
        logProblem("webhook-failed", {
          id: row.id,
          attempts: row.attempts,
          cause: errorMessage(error),
        });
      }
    }),
  );
}

async function buildPayload(c: JobContext, site: Site, row: SubmissionRow): Promise<string> {
  const { delivery: _delivery, ...submission } = toSubmission(row);
  const isLead = row.form !== "unsubscribe";
  const linkFor = async (email: string | null): Promise<string | undefined> =>
    isLead && email && canSign(c)
      ? signUnsubscribeLink(c, site, publicOrigin(site), email)
      : undefined;
  return JSON.stringify({
    type: isLead ? "lead.created" : "unsubscribe.requested",
    timestamp: submission.createdAt,
    data: {
      ...submission,
      unsubscribeUrl: await linkFor(row.email),
      contactUnsubscribeUrl: await linkFor(row.contact_email),
    },
  });
}
