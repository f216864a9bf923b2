import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorMessage } from "#domain/errors.ts";
import type { Records } from "#domain/research/records.ts";
import { readTable, TableError, type TableRow } from "#domain/text/table.ts";
import { readTextFile } from "../text-file.ts";
import { UserError } from "../user-error.ts";
import { readCatalogue } from "./catalogue.ts";
import { findMissingColumns, readSheet, type SheetRow } from "./sheet.ts";
import { COLUMNS, readBreaches, readClaims, readFamilies } from "./tables.ts";

type DataSet = keyof Records;

export interface DataFiles {
  records: Records;
  files: Record<DataSet, string>;
  /** Why each other file of a folder was passed over. */
  skipped: string[];
}

const MAX_TITLE_ROWS = 50;

const EXPECTED: Record<DataSet, string> = {
  claims: `the leak-site claims (CSV with ${COLUMNS.claims.join(", ")})`,
  breaches: `the breach notices (CSV with ${COLUMNS.breaches.join(", ")})`,
  flaws: 'the Known Exploited Vulnerabilities catalog (JSON with a "vulnerabilities" list)',
  families: `the ransomware families (CSV with ${COLUMNS.families.join(", ")})`,
};

/** A file that is none of the four, which matters only if it was named or one of them is missing. */
class UnknownFile extends UserError {}

/** Reads the four data sets from files and folders. Each is known by its contents, not its name. */
export function readDataFiles(paths: readonly string[]): DataFiles {
  const found: Partial<Records> = {};
  const files = { claims: "", breaches: "", flaws: "", families: "" };
  const skipped: string[] = [];
  for (const file of paths.flatMap(listFiles)) {
    try {
      const [name, records] = readDataFile(file);
      if (files[name])
        throw new UserError(
          `Both ${files[name]} and ${file} hold the ${name}. Give only one of them.`,
        );
      files[name] = file;
      Object.assign(found, records);
    } catch (error) {
      if (!(error instanceof UnknownFile) || paths.includes(file)) throw error;
      skipped.push(error.message);
    }
  }

  const { claims, breaches, flaws, families } = found;
  if (claims && breaches && flaws && families)
    return { records: { claims, breaches, flaws, families }, files, skipped };
  const missing = Object.entries(EXPECTED).filter(([name]) => !(name in found));
  const lines = [...missing.map(([, expected]) => `missing ${expected}`), ...skipped];
  throw new UserError([`Expected four data sets in ${paths.join(", ")}:`, ...lines].join("\n  "));
}

function listFiles(path: string): string[] {
  return explainDiskErrors(path, () => {
    if (!statSync(path).isDirectory()) return [path];
    const names = readdirSync(path).filter((name) =>
      /^[^.~].*\.(csv|tsv|txt|json|xlsx?|ods)$/i.test(name),
    );
    return names.toSorted().map((name) => join(path, name));
  });
}

function explainDiskErrors<Value>(path: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const cause = errorMessage(error);
    throw new UserError(
      `${path}: ${cause.startsWith("ENOENT") ? "no such file or folder" : cause}`,
    );
  }
}

function readDataFile(file: string): [DataSet, Partial<Records>] {
  const text = explainDiskErrors(file, () => readTextFile(file));
  if (!text.trim()) throw new UnknownFile(`${file}: the file is empty`);
  if (/\.(xlsx?|ods)$/i.test(file) || text.startsWith("PK\u0003")) {
    throw new UnknownFile(`${file}: expected text, found a workbook or an archive. Save it as CSV`);
  }
  if (/\.json$/i.test(file) || /^\s*(\{|\[\s*[{\]])/.test(text)) {
    const flaws = readCatalogue(file, text);
    if (!flaws) throw new UnknownFile(`${file}: line 1: expected ${EXPECTED.flaws}`);
    return ["flaws", { flaws }];
  }

  const { name, sheet } = recognise(file, readRows(file, text));
  if (name === "claims") return [name, { claims: readClaims(sheet) }];
  if (name === "breaches") return [name, { breaches: readBreaches(sheet) }];
  return ["families", { families: readFamilies(sheet) }];
}

function readRows(file: string, text: string): TableRow[] {
  try {
    return readTable(text);
  } catch (error) {
    throw error instanceof TableError ? new UnknownFile(`${file}: ${error.message}`) : error;
  }
}

/** Finds the data set and the header row that fit best, so that titles above it do no harm. */
function recognise(file: string, rows: readonly TableRow[]): { name: string; sheet: SheetRow[] } {
  const [closest] = Object.entries(COLUMNS)
    .flatMap(([name, columns]) =>
      rows.slice(0, MAX_TITLE_ROWS).map((row) => {
        const missing = findMissingColumns(row, columns);
        return { name, row, missing, lacking: missing.length / columns.length };
      }),
    )
    .toSorted((first, second) => first.lacking - second.lacking);
  if (!closest || closest.lacking === 1) {
    const headers = Object.values(COLUMNS).map((columns) => `"${columns.join(",")}"`);
    throw new UnknownFile(
      `${file}: line ${rows[0]?.line ?? 1}: expected a header with ${headers.join(" or ")}`,
    );
  }
  const { name, row, missing } = closest;
  if (missing.length === 0) return { name, sheet: readSheet(file, rows, row) };
  const columns = missing.join(" and one named ");
  throw new UnknownFile(
    `${file}: line ${row.line}: expected a column named ${columns}, found ${row.cells.join(", ")}`,
  );
}
