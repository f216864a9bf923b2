import * as z from "zod";
import { FORM_NAMES, type FormValues } from "#domain/forms/definitions.ts";
import { normaliseEmail } from "#domain/forms/schemas.ts";
import type {
  ConsentRecord,
  Erasure,
  LeadPage,
  PersonalData,
  Submission,
} from "#domain/operator/api.ts";
import { unsubscribeLink } from "../forms/links.ts";
import {
  searchable,
  searchTextOf,
  submissionOf,
  type SubmissionRow,
} from "../forms/submissions.ts";
import { readJson } from "../http/requests.ts";
import { Refusal } from "../http/responses.ts";
import { SMALL_BODY, type Call } from "./call.ts";
import { visitorOriginOf } from "./preview-links.ts";

const searchSchema = z.object({
  search: z.string().trim().max(200).default(""),
  form: z.enum(FORM_NAMES).optional(),
  cursor: z
    .string()
    .regex(/^\d+\.\w+$/)
    .nullish(),
  limit: z.int().min(1).max(500).default(50),
});

export async function searchLeads({ request, env }: Call): Promise<LeadPage> {
  const { search, form, cursor, limit } = await readJson(request, searchSchema, SMALL_BODY);
  const [time = Number.MAX_SAFE_INTEGER, id = ""] = cursor?.split(".") ?? [];
  // instr, since a LIKE pattern is cut at 50 bytes and gives % and _ a meaning.
  const { results } = await env.DB.prepare(
    `SELECT * FROM submissions WHERE (created_at, id) < (?1, ?2) AND (?3 IS NULL OR form = ?3) AND instr(search_text, ?4) > 0
     ORDER BY created_at DESC, id DESC LIMIT ?5`,
  )
    .bind(Number(time), id, form ?? null, searchable(search), limit + 1)
    .all<SubmissionRow>();
  const last = results.length > limit ? results[limit - 1] : undefined;
  return {
    leads: results.slice(0, limit).map(submissionOf),
    cursor: last ? `${last.created_at}.${last.id}` : null,
  };
}

async function emailOf({ request }: Call): Promise<string> {
  const email = z
    .string()
    .transform(normaliseEmail)
    .pipe(z.string().regex(/^\S+@\S+$/, "expected an email address"));
  return (await readJson(request, z.object({ email }), SMALL_BODY)).email;
}

/** Finds an address in a text, but not inside a longer one. */
function patternOf(email: string): RegExp {
  const escaped = email.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}._+-])${escaped}(?!\\.?[\\p{L}\\p{N}-])`, "giu");
}

/** What the person sent, and other people's invitations, referrals and messages that name them. */
async function submissionsNaming({ env }: Call, email: string): Promise<Submission[]> {
  const { results } = await env.DB.prepare(
    "SELECT * FROM submissions WHERE instr(search_text, ?) > 0 ORDER BY created_at, id",
  )
    .bind(searchable(email))
    .all<SubmissionRow>();
  return results
    .map(submissionOf)
    .filter(({ fields }) =>
      Object.entries(fields).some(([name, value]) => without(email, name, value) !== value),
    );
}

/** A field's value with the address taken out. An address field is compared whole. */
function without(email: string, name: string, value: string): string | undefined {
  if (name === "email" || name === "contactEmail") return value === email ? undefined : value;
  return value.replace(patternOf(email), "[erased]");
}

export async function exportPerson(call: Call): Promise<PersonalData> {
  const email = await emailOf(call);
  return { email, submissions: await submissionsNaming(call, email) };
}

export async function erasePerson(call: Call): Promise<Erasure> {
  const email = await emailOf(call);
  const { DB } = call.env;
  const redactions = (await submissionsNaming(call, email))
    .filter(({ fields }) => fields.email !== email)
    .map(({ id, fields }) => {
      const kept: FormValues = Object.fromEntries(
        Object.entries(fields).map(([name, value]) => [name, without(email, name, value)]),
      );
      return DB.prepare(
        "UPDATE submissions SET contact_email = ?, fields = ?, search_text = ? WHERE id = ?",
      ).bind(kept.contactEmail ?? null, JSON.stringify(kept), searchTextOf(kept), id);
    });
  const [erased] = await DB.batch([
    DB.prepare("DELETE FROM submissions WHERE email = ?").bind(email),
    ...redactions,
  ]);
  return { erased: erased?.meta.changes ?? 0, redacted: redactions.length };
}

export async function createUnsubscribeLink(call: Call): Promise<{ url: string }> {
  return {
    url: await unsubscribeLink(
      call,
      visitorOriginOf(call, await call.reader.site(call)),
      await emailOf(call),
    ),
  };
}

export async function getConsentRecord({ env, parameters }: Call): Promise<ConsentRecord> {
  // The cookie holds the id behind the revision and a dot, and may be pasted whole.
  const id = (parameters["id"] ?? "")
    .trim()
    .toLowerCase()
    .replace(/^\d+\./, "");
  const query =
    "SELECT id, choice, consent, revision, country, created_at AS createdAt FROM consent_records WHERE id = ?";
  const record = await env.DB.prepare(query).bind(id).first<ConsentRecord>();
  if (!record) throw new Refusal(404, "There is no consent record with that id.");
  return record;
}
