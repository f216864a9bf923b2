import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { formatProblem, listProblems } from "#domain/problems.ts";
import type { Flaw } from "#domain/research/records.ts";
import { parseWrittenDate } from "#domain/text/dates.ts";
import { UserError } from "../user-error.ts";

const text = z.string().trim();

const day = text.transform((written, context) => {
  const date = parseWrittenDate(written);
  if (!("problem" in date)) return date.day;
  context.issues.push({ code: "custom", message: date.problem, input: written });
  return z.NEVER;
});

const entrySchema = z.object({
  cveID: text.toUpperCase().regex(/^CVE-\d{4}-\d+$/, "expected a number such as CVE-2021-44228"),
  vendorProject: text.min(1, "expected a name"),
  dateAdded: day,
  knownRansomwareCampaignUse: text.regex(/^(un)?known$/i, "expected Known or Unknown"),
  cwes: z.array(text.toUpperCase()).nullish(),
});

const catalogueSchema = z.object({ vulnerabilities: z.array(z.unknown()) });

/** Reads CISA's Known Exploited Vulnerabilities catalog. Other JSON gives nothing. */
export function readCatalogue(file: string, json: string): Flaw[] | undefined {
  const entries = catalogueSchema.safeParse(parseJson(file, json)).data?.vulnerabilities;
  const seen = new Set<string>();
  return entries?.map((entry, at) => {
    const refuse = (problem: string): UserError =>
      new UserError(
        `${file}: line ${lineAt(json, startOfEntry(json, at))}: entry ${at + 1}: ${problem}`,
      );
    const { data, error } = entrySchema.safeParse(entry);
    if (error) throw refuse(listProblems(error).map(formatProblem).join("; "));
    if (seen.has(data.cveID)) throw refuse(`${data.cveID} is listed twice`);
    seen.add(data.cveID);
    return {
      id: data.cveID,
      vendor: data.vendorProject,
      added: data.dateAdded,
      ransomware: data.knownRansomwareCampaignUse.toLowerCase() === "known",
      weaknesses: data.cwes ?? [],
    };
  });
}

function parseJson(file: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const cause = errorMessage(error);
    // Where the parser gives no position, it quotes the text around the fault.
    const excerpt = /, (?:\.{3})?"(.*)"(?:\.{3})? is not valid/s.exec(cause)?.[1];
    const near = excerpt ? json.indexOf(excerpt) + excerpt.length / 2 : json.trimEnd().length;
    const position = Number(/at position (\d+)/.exec(cause)?.[1] ?? near);
    throw new UserError(
      `${file}: line ${lineAt(json, position)}: expected JSON: ${cause.replace(/\s+/g, " ")}`,
    );
  }
}

/** Where an item of the `vulnerabilities` list starts, which `JSON.parse` does not tell. */
function startOfEntry(json: string, place: number): number {
  const list = json.indexOf("[", json.search(/"vulnerabilities"\s*:/));
  let depth = 0;
  let passed = 0;
  for (const { 0: token, index } of json.slice(list + 1).matchAll(/"(?:[^"\\]|\\.)*"|\S/g)) {
    if (passed === place) return list + 1 + index;
    if (token === "{" || token === "[") depth += 1;
    if (token === "}" || token === "]") depth -= 1;
    if (token === "," && depth === 0) passed += 1;
  }
  return list;
}

function lineAt(json: string, position: number): number {
  return json.slice(0, position).split("\n").length;
}
