import { HTTPException } from "hono/http-exception";
import { adviseOnWidget } from "#domain/brand/widget.ts";
import { configKey, parseDocument, type DocumentName } from "#domain/config/documents.ts";
import { usesTags } from "#domain/config/integrations.ts";
import { checkNamedForms } from "#domain/config/named-forms.ts";
import { listForms } from "#domain/forms/routes.ts";
import { MAX_DOCUMENT_BYTES, type SaveResult, type StoredDocument } from "#domain/operator/api.ts";
import type { Input } from "#domain/operator/routes.ts";
import { diffDocuments } from "#domain/operator/difference.ts";
import { adviseOnPlans } from "#domain/pricing/advice.ts";
import type { Problem } from "#domain/problems.ts";
import { adviseOnTags } from "#domain/tags/advice.ts";
import { tagsWouldReachConsole } from "../analytics/tags.ts";
import { InvalidInput } from "../http/invalid-input.ts";
import type { AppContext } from "../middleware/context.ts";
import { currentDocument, publish } from "../config/publishing.ts";
import { Revisions } from "../config/revisions.ts";

/** The live document, or a launch's version of it. */
export async function findDocument(
  c: AppContext,
  { name, launch }: Input<"document">,
): Promise<StoredDocument> {
  if (!launch) return currentDocument(c, name);
  return (await import("../content/launch-settings.ts")).readLaunchSetting(c, name, launch);
}

export function refuseProblems(name: DocumentName, problems: Problem[]): void {
  if (problems.length > 0)
    throw new InvalidInput(`config:${name} is not valid, so nothing was saved.`, problems);
}

export function requireSize(text: string): void {
  if (new Blob([text]).size > MAX_DOCUMENT_BYTES)
    throw new HTTPException(413, {
      message: `A document can be ${MAX_DOCUMENT_BYTES / 1e6} MB at most.`,
    });
}

/** Validates as the Worker will, records in D1, and then publishes to KV. A launch's version stays a draft. */
export async function saveDocument(
  c: AppContext,
  current: StoredDocument,
  text: string,
  { note, baseRevision, dryRun }: Omit<Input<"save">, "name" | "text">,
): Promise<SaveResult> {
  const { name, launch } = current;
  const { store, now, operator } = c.var;
  requireSize(text);
  const site = await store.findSite();
  const { placeholders } = store.memory;
  refuseProblems(name, parseDocument(name, text, placeholders).problems);
  // A launch may bring the form along.
  if (site && !launch && (name === "integrations" || name === "experiments")) {
    const [edited, before] = [text, current.text].map(
      (one) => parseDocument(name, one, placeholders).value,
    );
    const known = listForms(site.release).map((form) => form.name);
    refuseProblems(name, checkNamedForms(edited, before, known));
  }
  const integrations = name === "integrations" && parseDocument(name, text, placeholders).value;
  if (integrations && usesTags(integrations) && tagsWouldReachConsole(c)) {
    throw new HTTPException(422, {
      message:
        "Tags cannot be switched on until the Worker variable CONSOLE_HOST gives the console a hostname of its own.",
    });
  }

  const revisions = new Revisions(c.env.DB);
  const stale = async (): Promise<HTTPException> => {
    const latest = launch ? { ...current, author: undefined } : await revisions.latest(name);
    const { author: other = "Someone", revision = 0 } = latest ?? {};
    return new HTTPException(409, {
      message: `${other} saved revision ${revision} of config:${name}, and your edit started from ${baseRevision}. Nothing was saved: make it again on the new revision.`,
    });
  };
  if (baseRevision !== current.revision) throw await stale();

  const difference = diffDocuments(current.text, text);
  if (difference.total === 0)
    return { revision: current.revision, outcome: "unchanged", difference };
  const before = integrations && parseDocument("integrations", current.text, placeholders).value;
  const advice = integrations ? adviseOnTags(before || undefined, integrations) : [];
  const consent = name === "consent" && parseDocument(name, text, placeholders).value;
  if (consent && site) advice.push(...adviseOnWidget(consent.widget, site.release.brand));
  if (name === "pricing") {
    const [old, edited] = [current.text, text].map(
      (one) => parseDocument(name, one, placeholders).value,
    );
    if (old && edited) advice.push(...adviseOnPlans(old, edited));
  }
  const quotes = await checkPlanQuotes(c, current, text);
  const review = { difference, ...quotes, ...(advice.length > 0 && { advice }) };
  if (dryRun) return { revision: current.revision, outcome: "dry-run", ...review };
  if (launch) {
    const { saveFile } = await import("../content/saving.ts");
    const draft = { file: configKey(name), text, launch, note, baseRevision };
    // It is valid itself, and the launch's other problems are no reason to refuse it.
    const { revision } = await saveFile(c, { ...draft, publish: false, allowProblems: true });
    return { revision, outcome: "draft", ...review };
  }

  const revision = current.revision + 1;
  const isAdded = await revisions.add(
    {
      name,
      revision,
      source: "operator",
      author: operator,
      note,
      createdAt: now,
      publishedAt: null,
    },
    text.toWellFormed(),
  );
  if (!isAdded) throw await stale();
  return { revision, outcome: await publish(c, name), ...review };
}

/** Refuses a setting's own faulty placeholder, and names the other places that the save leaves without a value. */
async function checkPlanQuotes(
  c: AppContext,
  current: StoredDocument,
  text: string,
): Promise<Pick<SaveResult, "emptiedQuotes">> {
  const { name } = current;
  if (name !== "pricing" && !(name === "campaigns" && text.includes("plan."))) return {};
  const { findEmptiedQuotes } = await import("../content/setting-quotes.ts");
  const found = await findEmptiedQuotes(c, current, text);
  const own = found.filter(({ file }) => file === configKey(name));
  refuseProblems(
    name,
    own.map(({ file: _file, ...problem }) => problem),
  );
  return found.length > 0 ? { emptiedQuotes: found } : {};
}
