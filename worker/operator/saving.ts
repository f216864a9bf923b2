import * as z from "zod";
import { parseDocument, type DocumentName } from "#domain/config/documents.ts";
import { usesTags } from "#domain/config/integrations.ts";
import { MAX_DOCUMENT_BYTES, type SaveResult, type StoredDocument } from "#domain/operator/api.ts";
import { diffDocuments } from "#domain/operator/difference.ts";
import type { Exchange } from "../exchange.ts";
import { Refusal } from "../http/responses.ts";
import { tagsWouldReachConsole } from "../visit/tags.ts";
import { publish, reconcile } from "./publishing.ts";
import { Revisions } from "./revisions.ts";
import type { Problem } from "#domain/problems.ts";

const SHOWN_PROBLEMS = 20;
/** A document at its limit, with every quotation mark escaped. */
export const MAX_SAVE_BYTES = 2 * MAX_DOCUMENT_BYTES;

export const saveOptionsSchema = z.object({
  baseRevision: z.int().nonnegative(),
  note: z.string().trim().max(500).default(""),
  dryRun: z.boolean().default(false),
  allowHiding: z.boolean().default(false),
});
export type SaveOptions = z.output<typeof saveOptionsSchema> & { author: string };

export async function currentDocument(
  exchange: Exchange,
  name: DocumentName,
): Promise<StoredDocument> {
  const newest = await reconcile(exchange, name);
  const text = newest ? await new Revisions(exchange.env.DB).text(name, newest.revision) : "";
  return {
    name,
    revision: newest?.revision ?? 0,
    text,
    publication: newest?.publishedAt === null ? "pending" : "published",
  };
}

export function refuseProblems(name: DocumentName, problems: Problem[]): void {
  if (problems.length === 0) return;
  const more =
    problems.length > SHOWN_PROBLEMS
      ? [{ path: [], code: "more", message: `and ${problems.length - SHOWN_PROBLEMS} more` }]
      : [];
  throw new Refusal(422, `config:${name} is not valid, so nothing was saved.`, [
    ...problems.slice(0, SHOWN_PROBLEMS),
    ...more,
  ]);
}

export function requireSize(text: string): void {
  if (new Blob([text]).size > MAX_DOCUMENT_BYTES)
    throw new Refusal(413, `A document can be ${MAX_DOCUMENT_BYTES / 1e6} MB at most.`);
}

/** Validates as the Worker will, records in D1, and then publishes to KV. */
export async function saveDocument(
  exchange: Exchange,
  current: StoredDocument,
  text: string,
  options: SaveOptions,
): Promise<SaveResult> {
  const { name } = current;
  const { author, note, baseRevision, dryRun } = options;
  requireSize(text);
  await exchange.reader.read(exchange);
  const { placeholders } = exchange.reader.documents;
  refuseProblems(name, parseDocument(name, text, placeholders).problems);
  const integrations = name === "integrations" && parseDocument(name, text, placeholders).value;
  if (integrations && usesTags(integrations) && tagsWouldReachConsole(exchange)) {
    throw new Refusal(
      422,
      "Tags cannot be switched on until the Worker variable CONSOLE_HOST gives the console a hostname of its own.",
    );
  }

  const revisions = new Revisions(exchange.env.DB);
  const stale = async (): Promise<Refusal> => {
    const { author: other = "Someone", revision = 0 } = (await revisions.latest(name)) ?? {};
    return new Refusal(
      409,
      `${other} saved revision ${revision} of config:${name}, and your edit started from ${baseRevision}. Nothing was saved: make it again on the new revision.`,
    );
  };
  if (baseRevision !== current.revision) throw await stale();

  const difference = diffDocuments(current.text, text);
  if (difference.total === 0)
    return { revision: current.revision, outcome: "unchanged", difference };
  if (dryRun) return { revision: current.revision, outcome: "dry-run", difference };

  const revision = current.revision + 1;
  const isAdded = await revisions.add(
    {
      name,
      revision,
      source: "operator",
      author,
      note,
      createdAt: exchange.now,
      publishedAt: null,
    },
    text.toWellFormed(),
  );
  if (!isAdded) throw await stale();
  return { revision, outcome: await publish(exchange, name), difference };
}
