import { splitPath } from "../routing/path.ts";
import { PatternTree } from "../routing/patterns.ts";
import { ruleOf, type RowRule } from "./row-rule.ts";
import type { Site } from "./site.ts";
import { isSpaced, spacedRows } from "./spaced-rows.ts";
import { tableRows } from "./table-rows.ts";
import { hostTest, readAddress } from "./written-address.ts";
import type { RefusedRow } from "./written-row.ts";

/** Comes along when a list is copied out of a Markdown page. */
const CODE_FENCE = /^```\w*$/gm;

/** Every row of a file, each judged by itself. */
export function fileRules(file: string, site: Site): (RowRule | RefusedRow)[] {
  const text = file
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(CODE_FENCE, "");
  const firstMatchWins = isSpaced(text);
  const written = firstMatchWins ? spacedRows(text) : tableRows(text);

  const isOldHost = hostTest(
    written.flatMap((row) => ("from" in row ? (readAddress(row.from)?.host ?? []) : [])),
  );
  const setting = {
    languages: site.languages,
    isOwnHost: (host: string): boolean => site.isOwnHost(host) || isOldHost(host),
  };
  const rows = written.map((row) => ("refusal" in row ? row : ruleOf(row, setting)));
  if (firstMatchWins) remarkOnOrder(rows.filter((row) => "rule" in row));
  return rows;
}

/** Here the most specific rule wins, so one that an earlier pattern kept idle comes to life. */
function remarkOnOrder(rows: readonly RowRule[]): void {
  const earlier = new PatternTree<RowRule>();
  for (const row of rows) {
    const { from } = row.rule;
    const cover = earlier.match(splitPath(from))?.value;
    if (cover && (cover.rule.from.includes("*") || !from.includes("*"))) {
      const message = `It is more specific than ${cover.rule.from} on line ${cover.line}, so it wins although it comes later.`;
      row.remarks.push({ kind: "outranks", message });
    }
    if (/\/[:*]/.test(from)) earlier.add(from, row);
  }
}
