import * as z from "zod";
import { DOCUMENT_NAMES } from "#domain/config/documents.ts";
import type { Revision, RevisionDetail, SaveResult, StoredDocument } from "#domain/operator/api.ts";
import { diffDocuments } from "#domain/operator/difference.ts";
import { readJson } from "../http/requests.ts";
import { Refusal } from "../http/responses.ts";
import { documentNameOf, queryOf, SMALL_BODY, type Call } from "./call.ts";
import { reconcile, reconcileAll } from "./publishing.ts";
import { auditNewRules } from "./redirects.ts";
import { Revisions } from "./revisions.ts";
import {
  currentDocument,
  MAX_SAVE_BYTES,
  requireSize,
  saveDocument,
  saveOptionsSchema,
} from "./saving.ts";

export async function getDocument(call: Call): Promise<StoredDocument> {
  return currentDocument(call, documentNameOf(call));
}

export async function putDocument(call: Call): Promise<SaveResult> {
  const name = documentNameOf(call);
  const { text, ...options } = await readJson(
    call.request,
    saveOptionsSchema.extend({ text: z.string() }),
    MAX_SAVE_BYTES,
  );
  requireSize(text);
  const current = await currentDocument(call, name);
  if (name === "redirects") await auditNewRules(call, current.text, text, options.allowHiding);
  // KV gives a text back without its byte order mark, which would then look like an edit.
  return saveDocument(call, current, text.replace(/^\uFEFF/, ""), {
    ...options,
    author: call.author,
  });
}

export async function getHistory(call: Call): Promise<Revision[]> {
  const { name, offset } = queryOf(
    call,
    z.object({
      name: z.enum(DOCUMENT_NAMES).optional(),
      offset: z.coerce.number().int().nonnegative().default(0),
    }),
  );
  if (offset === 0) await (name ? reconcile(call, name) : reconcileAll(call));
  return new Revisions(call.env.DB).list(name, offset);
}

export async function getRevision(call: Call): Promise<RevisionDetail> {
  const name = documentNameOf(call);
  const revisions = new Revisions(call.env.DB);
  const found = await revisions.find(name, Number(call.parameters["revision"]) || 0);
  if (!found)
    throw new Refusal(404, `config:${name} has no revision ${call.parameters["revision"]}.`);
  const text = await revisions.text(name, found.revision);
  return {
    ...found,
    text,
    difference: diffDocuments(await revisions.text(name, found.revision - 1), text),
  };
}

/** Saves an earlier text as a new revision, so that the history only ever grows. */
export async function restoreRevision(call: Call): Promise<SaveResult> {
  const options = await readJson(call.request, saveOptionsSchema, SMALL_BODY);
  const current = await currentDocument(call, documentNameOf(call));
  const { revision, text } = await getRevision(call);
  return saveDocument(call, current, text, {
    ...options,
    note: options.note || `Restored revision ${revision}`,
    author: call.author,
  });
}
