import { Command } from "commander";
import type { ExperimentReport, Reports } from "#domain/operator/api.ts";
import { pluralise } from "#domain/text/pluralise.ts";
import { JSON_OPTION, wholeNumber } from "./arguments.ts";
import type { Connect } from "./connection.ts";
import { indented, percentage, print, printJson, table } from "./output.ts";

const BAR_WIDTH = 30;

export function reportCommand(site: Connect): Command {
  return new Command("report")
    .description("page views, checkout clicks, consent rates, missing paths and experiments")
    .option("--days <number>", "how far back, up to 366", wholeNumber, 30)
    .option(...JSON_OPTION)
    .action(async ({ days, json }: { days: number; json?: boolean }) => {
      const reports = await site().reports(days);
      if (json) printJson(reports);
      else print(reportLines(reports));
    });
}

const total = (rows: readonly { count: number }[]): number =>
  rows.reduce((sum, { count }) => sum + count, 0);

function section(title: string, rows: readonly (string | number)[][]): string[] {
  return ["", title, ...indented(rows.length > 0 ? table(rows) : ["None."])];
}

function reportLines(reports: Reports): string[] {
  const { viewsByDay, viewsByPage, checkoutClicks, consent, missingPaths } = reports;
  const peak = Math.max(...viewsByDay.map(({ count }) => count));
  const bar = (count: number): string => "#".repeat(Math.ceil((count / peak) * BAR_WIDTH));
  const missing = missingPaths.map(({ path, count, lastDay }) => [count, lastDay, path]);
  return [
    `${reports.from} to ${reports.to} (UTC): ${pluralise(total(viewsByDay), "page view")}`,
    ...section(
      "Views by day",
      peak > 0 ? viewsByDay.map(({ day, count }) => [day, count, bar(count)]) : [],
    ),
    ...section(
      "Views by page",
      viewsByPage.map(({ page, count }) => [count, page]),
    ),
    ...section(
      "Checkout clicks by campaign",
      checkoutClicks.map(({ campaign, count }) => [count, campaign || "(no sale)"]),
    ),
    ...section(
      "Consent choices",
      consent.map(({ choice, count }) => [count, percentage(count / total(consent)), choice]),
    ),
    ...section(
      "Missing paths (mend one with: redirect set FROM TO)",
      missing.length > 0 ? [["Requests, all time", "Last seen", "Path"], ...missing] : [],
    ),
    ...reports.experiments.flatMap(experimentLines),
  ];
}

function experimentLines({ id, arms, verdict }: ExperimentReport): string[] {
  const rows = arms.map(({ name, views, checkoutClicks, rate, interval }) => [
    name,
    views,
    checkoutClicks,
    percentage(rate, 1),
    `${percentage(interval.low, 1)} to ${percentage(interval.high, 1)}`,
  ]);
  const heading = ["Arm", "Views", "Checkout clicks", "Rate", "95% interval"];
  return [...section(`Experiment ${id}`, [heading, ...rows]), `  ${verdict}`];
}
