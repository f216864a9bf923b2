import { redirectRuleSchema } from "../config/redirects.ts";
import { formatProblem, listProblems } from "../problems.ts";
import { isPagePath } from "../routing/path.ts";
import type { RedirectRule } from "../routing/redirect-rules.ts";
import { adjusted, invalid, unsupported, type Remark } from "./findings.ts";
import { readAddress, type WrittenAddress } from "./written-address.ts";
import type { RefusedRow, WrittenRule } from "./written-row.ts";
import { readStatus } from "./written-status.ts";

export interface RowRule {
  line: number;
  rule: RedirectRule;
  /** Marked with `!`. */
  isForced: boolean;
  remarks: Remark[];
}

export interface RowSetting {
  isOwnHost(host: string): boolean;
  languages: ReadonlySet<string>;
}

/** What people write in a spreadsheet where they have no address yet. */
const NO_ADDRESS = /^(?:|tb[acd]|todo|n\/?a|none|null|delete|remove|gone|[-–—?]+|[1-5]\d\d!?)$/i;
const REGULAR_EXPRESSION = /^\^|\(\.[*+]\??\)/;

/** Turns a row into a rule that the site's own schema accepts, or says why it cannot be one. */
export function ruleOf(row: WrittenRule, setting: RowSetting): RowRule | RefusedRow {
  const { line } = row;
  const status = row.status ? readStatus(row.status) : 301;
  const source = readAddress(row.from);
  const target = readAddress(row.to);

  const refusal = statusRefusal(row, status) ?? wordingRefusal(row);
  if (refusal) return { line, refusal };
  if (!source || !target) {
    const text = source ? row.to : row.from;
    return { line, refusal: invalid(`"${text}" is not a path or an http(s) address.`) };
  }

  const remarks: Remark[] = [];
  const from = sourcePath(row, source, setting, remarks);
  const to = targetAddress(row, from, target, setting, remarks);
  const unmatchable = sourceRefusal(from, source, target);
  if (unmatchable) return { line, refusal: unmatchable };

  const parsed = redirectRuleSchema.safeParse({ from, to, status });
  if (!parsed.success)
    return {
      line,
      refusal: invalid(`${listProblems(parsed.error).map(formatProblem).join("; ")}.`),
    };
  if (row.keepsQuery === false) remarks.push(adjusted("The visitor's query is always passed on."));
  if (/\s/.test(from + to)) remarks.push(adjusted("The space counts as part of the address."));
  if (!isPagePath(from)) {
    const message = `The site answers ${from} itself, so the rule may never apply.`;
    remarks.push({ kind: "reserved", message });
  }
  return { line, rule: parsed.data, isForced: row.status.endsWith("!"), remarks };
}

function statusRefusal(row: WrittenRule, status: number | undefined): Remark | undefined {
  if (status === undefined) {
    return invalid(`"${row.status}" is not a status. Use 301, 302, 303, 307 or 308.`);
  }
  if (status === 200) return unsupported("Status 200 is a rewrite or a proxy, not a redirect.");
  if (status >= 400) return unsupported(`Status ${status} is an error page, not a redirect.`);
  return undefined;
}

function wordingRefusal({ from, to }: WrittenRule): Remark | undefined {
  if (!from) return invalid("It has no source.");
  if (NO_ADDRESS.test(to)) return invalid(`${from} has no target${to && `, only "${to}"`}.`);
  if (REGULAR_EXPRESSION.test(from)) {
    return unsupported("Rules cannot use regular expressions. Use :name or a trailing /*.");
  }
  return undefined;
}

function sourceRefusal(
  from: string,
  source: WrittenAddress,
  target: WrittenAddress,
): Remark | undefined {
  if (/[?#]/.test(from)) {
    return unsupported(`Rules match the path alone, and ${from} has a query or a fragment.`);
  }
  if (from.replace(/\/\*\/?$/, "").includes("*")) {
    return unsupported(`A * must be the whole last segment, as in /docs/*, and is not in ${from}.`);
  }
  // Without its host, such a rule would send the whole of this site away.
  if (source.host && from === "/*" && target.host && /^\/(?::splat|\*)?$/.test(target.path)) {
    return unsupported(`It moves all of ${source.host}. Set that up where that domain is served.`);
  }
  return undefined;
}

function sourcePath(
  row: WrittenRule,
  source: WrittenAddress,
  { languages }: RowSetting,
  remarks: Remark[],
): string {
  // The router looks up a language's rules under its prefix in lower case.
  let from = source.path.replace(/^\/([^/]+)/, (whole, first: string) =>
    languages.has(first.toLowerCase()) ? whole.toLowerCase() : whole,
  );
  if (row.subpaths && !from.endsWith("*")) from = from.replace(/\/?$/, "/*");

  if (source.host) {
    const message = `${source.host} was dropped from the source, which is now ${from}.`;
    remarks.push({ kind: "host-dropped", message });
  } else if (from !== row.from) remarks.push(adjusted(`The source ${row.from} became ${from}.`));
  return from;
}

function targetAddress(
  row: WrittenRule,
  from: string,
  target: WrittenAddress,
  setting: RowSetting,
  remarks: Remark[],
): string {
  const isOwn = target.host !== undefined && setting.isOwnHost(target.host);
  let to = isOwn ? target.path : target.whole;
  if (from.endsWith("*")) to = to.replace(/\/\*$/, "/:splat");
  if (row.subpaths && row.keepsSuffix && !to.includes(":splat")) {
    to = to.replace(/\/?(?=[?#]|$)/, "/:splat");
  }

  if (isOwn) {
    const message = `${target.host} counts as this site, so the target is now ${to}.`;
    remarks.push({ kind: "host-dropped", message });
  } else if (to !== row.to) remarks.push(adjusted(`The target ${row.to} became ${to}.`));
  return to;
}
