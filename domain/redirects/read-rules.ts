import { splitPath } from "../routing/path.ts";
import { PatternTree } from "../routing/patterns.ts";
import { parseRule, type ParsedRule } from "./parse-rule.ts";
import type { Site } from "./site.ts";
import { isRedirectsFile, readRedirectsFileRows } from "./redirects-file-rows.ts";
import { readCsvRows } from "./csv-rows.ts";
import { createHostMatcher, readAddress } from "./raw-address.ts";
import type { SkippedRow } from "./raw-row.ts";

/** Left over when a list is copied from a Markdown page. */
const CODE_FENCE = /^```\w*$/gm;

/** Reads every row of a file into a rule or a reason to skip it, without comparing rows. */
export function readRules(file: string, site: Site): (ParsedRule | SkippedRow)[] {
  // An API caller can send a byte order mark inside the JSON string, which no decoder removes.
  const text = file
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(CODE_FENCE, "");
  const firstMatchWins = isRedirectsFile(text);
  const raw = firstMatchWins ? readRedirectsFileRows(text) : readCsvRows(text);

  const isOldHost = createHostMatcher(
    raw.flatMap((row) => ("from" in row ? (readAddress(row.from)?.host ?? []) : [])),
  );
  const isOwnHost = (host: string): boolean => site.isOwnHost(host) || isOldHost(host);
  const rows = raw.map((row) => ("reason" in row ? row : parseRule(row, { ...site, isOwnHost })));
  if (firstMatchWins) noteChangedPrecedence(rows.filter((row) => "rule" in row));
  return rows;
}

/**
 * In a `_redirects` file the first match wins, but here the most specific does. Warn of each rule
 * that an earlier pattern shadows in the file.
 */
function noteChangedPrecedence(rows: readonly ParsedRule[]): void {
  const earlier = new PatternTree<ParsedRule>();
  for (const row of rows) {
    const { from } = row.rule;
    const cover = earlier.match(splitPath(from))?.value;
    if (cover && (cover.rule.from.includes("*") || !from.includes("*"))) {
      const message = `It is more specific than ${cover.rule.from} on line ${cover.line}, so it wins although it comes later.`;
      row.notes.push({ kind: "outranks", message });
    }
    if (/\/[:*]/.test(from)) earlier.add(from, row);
  }
}
