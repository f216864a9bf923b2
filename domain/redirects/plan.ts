import type { RedirectRule } from "../routing/redirect-rules.ts";
import { entryOf, futility, type Entry } from "./entries.ts";
import { withoutSpaces } from "./export.ts";
import { fileRules } from "./file-rules.ts";
import type { ImportFinding, Remark } from "./findings.ts";
import { merge } from "./merge.ts";
import type { RowRule } from "./row-rule.ts";
import { siteOf, type Site, type SiteContext } from "./site.ts";
import type { RefusedRow } from "./written-row.ts";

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

const UNCHANGED: Remark = { kind: "unchanged", message: "The site already has this rule." };

/** Works out what importing a CSV or `_redirects` file would do. A bad row costs only itself. */
export function planImport(text: string, context: ImportContext): ImportPlan {
  const site = siteOf(context);
  const standing = new Map<string, Entry>();
  const positions = new Map<string, number>();
  for (const [at, rule] of context.existing.entries()) {
    const entry = entryOf(rule, site);
    if (standing.has(entry.identity)) continue;
    standing.set(entry.identity, entry);
    positions.set(entry.identity, at);
  }

  const rows = fileRules(text, site);
  const { candidates, skipped } = sift(rows, standing, site);
  const merged = merge(standing, [...candidates.keys()], site, context.allowHiding ?? false);

  const rules = [...context.existing];
  const findings: ImportFinding[] = [];
  for (const [entry, { line, isForced, remarks }] of candidates) {
    const rule = merged.accepted.get(entry);
    const former = standing.get(entry.identity)?.rule;
    if (!rule || isSame(rule, former)) {
      skipped.push({ line, refusal: explained(merged.refused.get(entry) ?? UNCHANGED, isForced) });
      continue;
    }
    rules[positions.get(entry.identity) ?? rules.length] = rule;
    for (const remark of [
      ...remarks,
      ...changes(entry.rule, rule, former),
      merged.hiding.get(entry),
    ]) {
      if (remark) findings.push({ line, outcome: "imported", ...remark });
    }
  }
  for (const { line, refusal } of skipped) findings.push({ line, outcome: "skipped", ...refusal });

  return {
    rules,
    rows: rows.length,
    imported: rows.length - skipped.length,
    skipped: skipped.length,
    findings: findings.sort((one, other) => one.line - other.line),
  };
}

/** Sets aside the rows that are faulty, repeated or already in force. */
function sift(
  rows: readonly (RowRule | RefusedRow)[],
  standing: ReadonlyMap<string, Entry>,
  site: Site,
): { candidates: Map<Entry, RowRule>; skipped: RefusedRow[] } {
  const candidates = new Map<Entry, RowRule>();
  const skipped: RefusedRow[] = [];
  const firsts = new Map<string, RowRule>();
  for (const row of rows) {
    if ("refusal" in row) {
      skipped.push(row);
      continue;
    }
    const entry = entryOf(row.rule, site);
    const first = firsts.get(entry.identity);
    let refusal = futility(entry, site) ?? (first && duplicateOf(first, row.rule));
    if (!refusal) {
      firsts.set(entry.identity, row);
      if (isSame(row.rule, standing.get(entry.identity)?.rule)) refusal = UNCHANGED;
    }
    if (refusal) skipped.push({ line: row.line, refusal });
    else candidates.set(entry, row);
  }
  return { candidates, skipped };
}

function duplicateOf(first: RowRule, rule: RedirectRule): Remark {
  const message = isSame(rule, first.rule)
    ? `${rule.from} repeats line ${first.line}.`
    : `Line ${first.line} comes first, and sends ${rule.from} to ${destination(first.rule)}.`;
  return { kind: "duplicate", message };
}

function changes(written: RedirectRule, rule: RedirectRule, former?: RedirectRule): Remark[] {
  const remarks: Remark[] = [];
  if (rule !== written) {
    const message = `${written.to} redirects too, so ${rule.from} goes straight to ${destination(rule)}.`;
    remarks.push({ kind: "flattened", message });
  }
  if (former) {
    const message = `It replaces the rule that sent ${former.from} to ${destination(former)}.`;
    remarks.push({ kind: "replaced", message });
  }
  return remarks;
}

/** Elsewhere `!` lets a rule hide a page. Anywhere else in a file it makes no difference here. */
function explained(refusal: Remark, isForced: boolean): Remark {
  if (!isForced || refusal.kind !== "hides-page") return refusal;
  return { ...refusal, message: `${refusal.message} Its ! is ignored: allow hiding to import it.` };
}

/** Compares two rules for the same addresses. */
function isSame(rule: RedirectRule, other: RedirectRule | undefined): boolean {
  const names = ({ from }: RedirectRule): string => from.match(/\/:[^/]*/g)?.join() ?? "";
  return (
    rule.status === other?.status &&
    withoutSpaces(rule.to) === withoutSpaces(other.to) &&
    names(rule) === names(other)
  );
}

function destination({ to, status }: RedirectRule): string {
  return `${to} (${status})`;
}
