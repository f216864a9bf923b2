import type { RedirectRule } from "../routing/redirect-rules.ts";
import { createEntry, findOwnProblem, indexByIdentity, type Entry } from "./entries.ts";
import { encodeSpaces } from "./export.ts";
import { readRules } from "./read-rules.ts";
import type { ImportFinding, Finding } from "./findings.ts";
import { merge } from "./merge.ts";
import type { ParsedRule } from "./parse-rule.ts";
import { buildSite, type Site, type SiteContext } from "./site.ts";
import type { SkippedRow } from "./raw-row.ts";

export interface ImportContext extends SiteContext {
  existing: readonly RedirectRule[];
  /** Import rules that hide a live page too. */
  allowHiding?: boolean | undefined;
}

export interface ImportPlan {
  /** The whole new list: the existing rules, replaced in place where the file says so, then the new. */
  rules: RedirectRule[];
  rows: number;
  imported: number;
  skipped: number;
  /** By line. A skipped row has exactly one, and an imported row any number. */
  findings: ImportFinding[];
}

const UNCHANGED: Finding = { kind: "unchanged", message: "The site already has this rule." };

/** Works out what importing a CSV or `_redirects` file would do. Bad rows are skipped singly. */
export function planImport(text: string, context: ImportContext): ImportPlan {
  const site = buildSite(context);
  const entries = context.existing.map((rule) => createEntry(rule, site));
  const existing = indexByIdentity(entries);
  const positions = new Map(entries.map((entry, at) => [entry, at]));

  const rows = readRules(text, site);
  const { candidates, skipped } = filterRows(rows, existing, site);
  const merged = merge(existing, [...candidates.keys()], site, context.allowHiding ?? false);

  const rules = [...context.existing];
  const findings: ImportFinding[] = [];
  for (const [entry, { line, isForced, notes }] of candidates) {
    const rule = merged.accepted.get(entry);
    const former = existing.get(entry.identity);
    if (!rule || isSame(rule, former?.rule)) {
      const reason = explainForced(merged.skipped.get(entry) ?? UNCHANGED, isForced);
      skipped.push({ line, reason });
      continue;
    }
    rules[(former && positions.get(former)) ?? rules.length] = rule;
    const hiding = merged.hiding.get(entry);
    for (const note of [...notes, ...describeChanges(entry.rule, rule, former?.rule), hiding])
      if (note) findings.push({ line, outcome: "imported", ...note });
  }
  for (const { line, reason } of skipped) findings.push({ line, outcome: "skipped", ...reason });

  return {
    rules,
    rows: rows.length,
    imported: rows.length - skipped.length,
    skipped: skipped.length,
    findings: findings.sort((one, other) => one.line - other.line),
  };
}

/** Sets aside the rows that are faulty, repeated or already in force. */
function filterRows(
  rows: readonly (ParsedRule | SkippedRow)[],
  existing: ReadonlyMap<string, Entry>,
  site: Site,
): { candidates: Map<Entry, ParsedRule>; skipped: SkippedRow[] } {
  const candidates = new Map<Entry, ParsedRule>();
  const skipped: SkippedRow[] = [];
  const firsts = new Map<string, ParsedRule>();
  for (const row of rows) {
    if ("reason" in row) {
      skipped.push(row);
      continue;
    }
    const entry = createEntry(row.rule, site);
    const first = firsts.get(entry.identity);
    let reason = findOwnProblem(entry, site) ?? (first && describeDuplicate(first, row.rule));
    if (!reason) {
      firsts.set(entry.identity, row);
      if (isSame(row.rule, existing.get(entry.identity)?.rule)) reason = UNCHANGED;
    }
    if (reason) skipped.push({ line: row.line, reason });
    else candidates.set(entry, row);
  }
  return { candidates, skipped };
}

function describeDuplicate(first: ParsedRule, rule: RedirectRule): Finding {
  const message = isSame(rule, first.rule)
    ? `${rule.from} repeats line ${first.line}.`
    : `Line ${first.line} comes first, and sends ${rule.from} to ${formatTarget(first.rule)}.`;
  return { kind: "duplicate", message };
}

function describeChanges(
  original: RedirectRule,
  rule: RedirectRule,
  former?: RedirectRule,
): Finding[] {
  const notes: Finding[] = [];
  if (rule !== original) {
    const message = `${original.to} redirects too, so ${rule.from} goes straight to ${formatTarget(rule)}.`;
    notes.push({ kind: "flattened", message });
  }
  if (former) {
    const message = `It replaces the rule that sent ${former.from} to ${formatTarget(former)}.`;
    notes.push({ kind: "replaced", message });
  }
  return notes;
}

/** Other hosts let a `!` after the status hide a page. Say that it has no such effect here. */
function explainForced(reason: Finding, isForced: boolean): Finding {
  if (!isForced || reason.kind !== "hides-page") return reason;
  return { ...reason, message: `${reason.message} Its ! is ignored: allow hiding to import it.` };
}

/** Compares two rules for the same addresses. */
function isSame(rule: RedirectRule, other: RedirectRule | undefined): boolean {
  const names = ({ from }: RedirectRule): string => from.match(/\/:[^/]*/g)?.join() ?? "";
  return (
    rule.status === other?.status &&
    encodeSpaces(rule.to) === encodeSpaces(other.to) &&
    names(rule) === names(other)
  );
}

function formatTarget({ to, status }: RedirectRule): string {
  return `${to} (${status})`;
}
