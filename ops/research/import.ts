import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { SOURCES } from "#domain/content/compiler/documents.ts";
import { errorMessage } from "#domain/errors.ts";
import { aggregate, type Years } from "#domain/research/aggregate.ts";
import type { Aggregates } from "#domain/research/aggregates.ts";
import {
  sumByYear,
  sumShares,
  rank,
  rankShares,
  sumCounts,
  type Count,
} from "#domain/research/counts.ts";
import { formatNumber } from "#domain/research/format.ts";
import { writeWhole } from "../files.ts";
import { UserError } from "../user-error.ts";
import { readDataFiles, type DataFiles } from "./data-files.ts";

export const AGGREGATES_FILE = SOURCES.aggregates;

/** Counts the data sets into the project at `root`, and gives the lines that say what it counted. */
export function importResearch(
  paths: readonly string[],
  root: string,
  claimYears: Years,
): string[] {
  const { records, files, skipped } = readDataFiles(paths);
  const aggregates = aggregate(records, claimYears);
  refuseEmpty(aggregates, files);
  const path = join(root, AGGREGATES_FILE);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, `${JSON.stringify(aggregates, undefined, 2)}\n`);
  } catch (error) {
    throw new UserError(`${path}: could not be written: ${errorMessage(error)}`);
  }
  return [
    ...skipped.map((reason) => `Skipped ${reason}`),
    ...summarise(aggregates, records.claims.length),
    `Wrote ${AGGREGATES_FILE}`,
  ];
}

/** Refuses a count of zero: it means a wrong or truncated file, and would be published as a finding. */
function refuseEmpty(
  { claims, breaches, flaws, families }: Aggregates,
  files: DataFiles["files"],
): void {
  const [gap] = sumByYear(claims.byMonth).find(([, count]) => count === 0) ?? [];
  if (gap)
    throw new UserError(
      `${files.claims}: found no claim dated ${gap}. Choose the years with --from and --to.`,
    );
  if (sumShares(breaches.byIndustry).hits === 0) {
    throw new UserError(`${files.breaches}: found no row whose attack_type is Ransomware`);
  }
  if (sumCounts(flaws.byVendor) === 0) {
    throw new UserError(`${files.flaws}: found no entry whose knownRansomwareCampaignUse is Known`);
  }
  if (families.withEncryption === 0)
    throw new UserError(`${files.families}: found no row that states its encryption`);
}

const list = (counts: readonly Count[]): string =>
  counts.map(([name, count]) => `${name} ${formatNumber(count)}`).join("; ");
const formatPart = (part: number, whole: number): string =>
  `${formatNumber(part)} of ${formatNumber(whole)}`;

function summarise({ claims, breaches, flaws, families }: Aggregates, posts: number): string[] {
  const counted = sumCounts(claims.byMonth);
  const { hits, total } = sumShares(breaches.byIndustry);
  const industries = rankShares(breaches.byIndustry).map(
    ([name, share]) => `${name} ${formatPart(share.hits, share.total)}`,
  );
  return [
    `Claims: ${formatPart(counted, posts)} counted`,
    `  left out: ${list([
      ["other years", posts - counted - claims.artefacts],
      ["artefacts", claims.artefacts],
    ])}`,
    `  years: ${list(sumByYear(claims.byMonth))}`,
    `  peak month: ${list(rank(claims.byMonth).slice(0, 1))}`,
    `  top groups: ${list(rank(claims.byGroup).slice(0, 3))}`,
    `Breaches: ${formatPart(hits, total)} are ransomware, ${breaches.from} to ${breaches.to}`,
    `  industries: ${industries.join("; ")}`,
    `  time to identify: ${list(Object.entries(breaches.ransomwareByDaysToIdentify))}`,
    `Flaws: ${formatPart(sumCounts(flaws.byVendor), flaws.total)} are used by ransomware, ${flaws.from} to ${flaws.to}`,
    `  top vendors: ${list(rank(flaws.byVendor).slice(0, 3))}`,
    `Families: ${formatPart(families.withEncryption, families.total)} state their encryption`,
    `  top ciphers: ${list(rank(families.byCipher).slice(0, 3))}`,
    `  years: ${list(sumByYear(families.byYear))}`,
  ];
}
