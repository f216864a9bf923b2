import { HTTPException } from "hono/http-exception";
import { errorMessage } from "#domain/errors.ts";
import { UNSUBSCRIBE_FORM } from "#domain/forms/definitions.ts";
import { findLeadEmails } from "#domain/forms/labels.ts";
import type { Sending, Submission } from "#domain/operator/api.ts";
import type { Input } from "#domain/operator/routes.ts";
import { HOUR, MINUTE, SECOND } from "#domain/time.ts";
import { callService, requireSuccess } from "../http/call-service.ts";
import { logProblem } from "../http/log.ts";
import { canSign } from "../http/signed-tokens.ts";
import { signedHeaders } from "../http/webhook-signature.ts";
import type { JobContext } from "../middleware/context.ts";
import { publicOrigin, type Site } from "../storage/site.ts";
import { requireKnownForm } from "./known-forms.ts";
import { signUnsubscribeLink } from "./links.ts";
import { flagOptedOut } from "./opt-outs.ts";
import { toSubmission, type SubmissionRow } from "./submissions.ts";

/** With their updates, within the 50 subrequests and queries that the free plan gives a run. */
const BATCH_SIZE = 15;
const FIRST_DELAY = MINUTE;
const LONGEST_DELAY = 6 * HOUR;

/** Makes all that is undelivered due now, whether it failed or came while there was no webhook. */
export async function sendWaiting(
  c: JobContext,
  { form, dryRun }: Input<"sendWaiting">,
): Promise<Sending> {
  const { DB, WEBHOOK_SECRET } = c.env;
  c.var.store.expire();
  await requireKnownForm(c, form);
  const site = await c.var.store.site();
  if (!site.config.integrations.webhook)
    throw new HTTPException(409, {
      message: "There is no webhook to send them to. Set one under Integrations first.",
    });
  if (!WEBHOOK_SECRET)
    throw new HTTPException(409, { message: "The Worker secret WEBHOOK_SECRET is not set." });

  const waiting = "delivered_at IS NULL AND (?1 IS NULL OR form = ?1)";
  if (dryRun) {
    const counted = DB.prepare(`SELECT count(*) AS count FROM submissions WHERE ${waiting}`);
    return {
      queued: (await counted.bind(form ?? null).first<number>("count")) ?? 0,
      delivered: 0,
      failed: 0,
    };
  }
  const { meta } = await DB.prepare(`UPDATE submissions SET deliver_at = ?2 WHERE ${waiting}`)
    .bind(form ?? null, c.var.now)
    .run();
  const outcomes = await deliverOutbox(c, site);
  const delivered = outcomes.filter(Boolean).length;
  return { queued: meta.changes, delivered, failed: outcomes.length - delivered };
}

/**
 * Sends the submissions that are due, or just the one with this id, and says of each whether it
 * arrived. Delivery is at least once.
 */
export async function deliverOutbox(c: JobContext, site: Site, id?: string): Promise<boolean[]> {
  const { webhook, timeoutMs } = site.config.integrations;
  if (!webhook) return [];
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

  const submissions = await flagOptedOut(DB, results.map(toSubmission));
  return Promise.all(
    submissions.map(async (submission, at) => {
      try {
        const body = await buildPayload(c, site, submission);
        const headers = await signedHeaders(
          WEBHOOK_SECRET,
          submission.id,
          Math.floor(c.var.now / SECOND),
          body,
        );
        requireSuccess(
          await callService(webhook.url, { method: "POST", headers, body }, timeoutMs),
        );
        await DB.prepare("UPDATE submissions SET deliver_at = NULL, delivered_at = ? WHERE id = ?")
          .bind(c.var.now, submission.id)
          .run();
        return true;
      } catch (error) {
        logProblem("webhook-failed", {
          id: submission.id,
          attempts: results[at]?.attempts,
          cause: errorMessage(error),
        });
        return false;
      }
    }),
  );
}

async function buildPayload(c: JobContext, site: Site, lead: Submission): Promise<string> {
  const { delivery: _delivery, labels: _labels, ...submission } = lead;
  const { sender, contacts } = findLeadEmails(lead);
  const isLead = submission.form !== UNSUBSCRIBE_FORM;
  const linkFor = async (email: string | undefined): Promise<string | undefined> =>
    isLead && email && canSign(c)
      ? signUnsubscribeLink(c, site, publicOrigin(site), email)
      : undefined;
  return JSON.stringify({
    type: isLead ? "lead.created" : "unsubscribe.requested",
    timestamp: submission.createdAt,
    data: {
      ...submission,
      unsubscribeUrl: await linkFor(sender),
      contactUnsubscribeUrl: await linkFor(contacts[0]),
    },
  });
}
