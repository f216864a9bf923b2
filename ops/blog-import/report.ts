import { pluralise } from "#domain/text/pluralise.ts";
import { FINDING_KINDS, type Finding } from "./source/findings.ts";

/** What became of one file. Its path is from the old site's root, and those in `to` are from the project's. */
export type Outcome = { file: string } & (
  | { outcome: "imported" | "present" | "copied"; to: string[] }
  | { outcome: "skipped" | "failed"; reason: string }
);

export interface ImportReport {
  root: string;
  generator: string | null;
  folders: string[];
  dryRun: boolean;
  newCategories: string[];
  redirects: number;
  files: Outcome[];
  findings: Finding[];
}

const EXAMPLES = 3;

/** The report for people. Unless it is to be whole, each list has its first few entries. */
export function describeImport(report: ImportReport, isWhole: boolean): string[] {
  const { files, findings, newCategories, dryRun } = report;
  const count = (wanted: Outcome["outcome"]): number =>
    files.filter(({ outcome }) => outcome === wanted).length;
  const section = (heading: string, total: number, lines: string[], limit = EXAMPLES): string[] => {
    const more = isWhole || lines.length <= limit + 1 ? 0 : lines.length - limit;
    const shown = more ? [...lines.slice(0, limit), `… and ${more} more`] : lines;
    return total > 0 ? ["", `${heading}: ${total}`, ...shown.map((line) => `  ${line}`)] : [];
  };
  const listFiles = (wanted: "skipped" | "failed"): [place: string, message: string][] =>
    files.flatMap((one) =>
      one.outcome === wanted ? [[one.file, one.reason] as [string, string]] : [],
    );
  const format = (entries: [place: string, message: string][]): string[] =>
    isWhole
      ? entries.map(([place, message]) => `${place}: ${message}`)
      : [...Map.groupBy(entries, ([, message]) => message)]
          .toSorted(([, one], [, other]) => other.length - one.length)
          .map(
            ([message, same]) =>
              `${same[0]?.[0]}${same.length > 1 ? ` and ${same.length - 1} more` : ""}: ${message}`,
          );

  const done = [
    `${dryRun ? "Would import" : "Imported"} ${pluralise(count("imported"), "post")}, with ${pluralise(count("copied"), "file")} and ${pluralise(report.redirects, "redirect")}.`,
    count("present") > 0 &&
      `Left alone: ${pluralise(count("present"), "post")} that the blog has already.`,
    count("failed") > 0 && `Could not import ${pluralise(count("failed"), "post")}.`,
    newCategories.length > 0 && `New categories: ${newCategories.join(", ")}.`,
    !isWhole &&
      findings.length > 0 &&
      "--all lists every file and finding, and --json gives them as data.",
    dryRun
      ? "Dry run: the result compiles, and nothing was written."
      : count("imported") > 0
        ? "The result compiles. Review it and publish it as any other change."
        : "Nothing was written.",
  ];
  const placed = files.flatMap((one) =>
    isWhole && "to" in one ? `${one.file}: ${one.outcome}, ${one.to.join(", ")}` : [],
  );
  const source = report.generator ? `the ${report.generator} site` : "the folder";
  return [
    `Read ${report.folders.map((folder) => folder || ".").join(", ")} of ${source} ${report.root}.`,
    ...(report.generator
      ? []
      : ["No site's configuration lies around it, so pictures are looked for only inside it."]),
    ...section("Files that have a place here", placed.length, placed),
    ...section(
      "Posts that could not be imported",
      count("failed"),
      listFiles("failed").map((one) => one.join(": ")),
      20,
    ),
    ...section("Other files that were skipped", count("skipped"), format(listFiles("skipped")), 8),
    ...Object.entries(FINDING_KINDS).flatMap(([code, heading]) => {
      const found = findings.filter((finding) => finding.code === code);
      return section(
        heading,
        found.length,
        format(found.map(({ file, line, message }) => [`${file}:${line}`, message])),
      );
    }),
    "",
    ...done.filter((line) => line !== false),
  ];
}
