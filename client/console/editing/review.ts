import type { SaveResult } from "#domain/operator/api.ts";
import { OperatorError, type SaveOptions } from "#domain/operator/client.ts";
import { diffDocuments, type Difference } from "#domain/operator/difference.ts";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import { client } from "../connection.ts";
import { Signal } from "../signal.ts";
import { carryOver } from "./carry-over.ts";
import { openDocument, type OpenDocument } from "./documents.ts";
import { objectIn, withValue, type Path } from "./json.ts";

/** A change that an operator asks for. Every one goes through `propose`. */
export interface Proposal {
  /** What it does, such as "Stop black-friday". It is also the note unless the operator writes one. */
  title: string;
  base: OpenDocument;
  /** The document as it should be. Without it, the change is whatever `send` does. */
  text?: string;
  /** For a change with a call of its own, such as an import. */
  send?: ((options: SaveOptions) => Promise<SaveResult>) | undefined;
  allowHiding?: boolean;
  /** A form shows problems beside its fields. Without this, the review lists them. */
  onProblems?: ((problems: string[]) => void) | undefined;
  onSaved?: () => void;
}

export type Finding =
  | { kind: "checking" }
  | { kind: "ready"; difference: Difference }
  | { kind: "conflict"; newest: OpenDocument; author: string; theirs: Difference }
  | { kind: "refused"; message: string; problems: string[] };

export interface Receipt {
  title: string;
  before: OpenDocument;
  result: SaveResult;
}

export const review = new Signal<{ proposal: Proposal; finding: Finding } | undefined>(undefined);
export const receipt = new Signal<Receipt | undefined>(undefined);
export const saveCount = new Signal(0);

function send(
  proposal: Proposal,
  options: { dryRun?: boolean; note?: string },
): Promise<SaveResult> {
  const { base, text = "", allowHiding = false } = proposal;
  const all = { ...options, baseRevision: base.revision, allowHiding };
  return proposal.send?.(all) ?? client.save(base.name, text, all);
}

function refusal(error: unknown): Finding {
  const problems = error instanceof OperatorError ? error.problems : [];
  return { kind: "refused", message: error instanceof Error ? error.message : "", problems };
}

async function findingOf(error: unknown, { base }: Proposal): Promise<Finding> {
  if (!(error instanceof OperatorError) || error.status !== 409) return refusal(error);
  const [newest, [latest]] = await Promise.all([
    openDocument(base.name),
    client.history({ name: base.name }),
  ]);
  const author = latest?.author ?? "Someone";
  return { kind: "conflict", newest, author, theirs: diffDocuments(base.text, newest.text) };
}

/** Opens the review, with a dry run of the change. */
export async function propose(proposal: Proposal): Promise<void> {
  review.set({ proposal, finding: { kind: "checking" } });
  const finding = await send(proposal, { dryRun: true }).then(
    ({ difference }): Finding => ({ kind: "ready", difference }),
    (error) => findingOf(error, proposal).catch(refusal),
  );
  if (review.get()?.proposal !== proposal) return;
  const problems = finding.kind === "refused" ? finding.problems : [];
  review.set(problems.length > 0 && proposal.onProblems ? undefined : { proposal, finding });
  proposal.onProblems?.(problems);
}

/** Proposes one value, or with undefined its removal. */
export function proposeValue(title: string, base: OpenDocument, path: Path, value: unknown): void {
  void propose({ title, base, text: serialiseDocument(withValue(base.json, path, value)) });
}

/** The same change, made on the revision that another operator saved meanwhile. */
export function carriedOver(proposal: Proposal, newest: OpenDocument): Proposal {
  const moved = { ...proposal, base: newest, onProblems: undefined };
  const mine = objectIn(proposal.text ?? "");
  if (!mine) return moved;
  const text = serialiseDocument(carryOver(proposal.base.json, mine, newest.json));
  return { ...moved, text, send: undefined };
}

export async function save(proposal: Proposal, note: string): Promise<void> {
  let result: SaveResult;
  try {
    result = await send(proposal, { note: note.trim() || proposal.title.slice(0, 500) });
  } catch (error) {
    review.set({ proposal, finding: await findingOf(error, proposal).catch(refusal) });
    return;
  }
  // The next edit must start from this revision. The save stands even if it cannot be read back.
  await openDocument(proposal.base.name).catch(() => undefined);
  review.set(undefined);
  proposal.onSaved?.();
  receipt.set({ title: proposal.title, before: proposal.base, result });
  saveCount.set(saveCount.get() + 1);
}

/** Takes back one save. If others have saved since, carrying it over keeps their changes. */
export async function proposeUndo({ title, before, result }: Receipt): Promise<void> {
  const { text } = await client.revision(before.name, result.revision);
  await propose({
    title: `Undo “${title}”`,
    base: { ...before, revision: result.revision, text, json: objectIn(text) },
    text: before.text,
    allowHiding: true,
    send: (options) => client.restore(before.name, before.revision, options),
  });
}
