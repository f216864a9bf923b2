import type { Breach, Claim, Family } from "#domain/research/records.ts";
import {
  CellError,
  parseCategory,
  createMonthParser,
  parseText,
  parseWholeNumber,
  parseYear,
  parseName,
} from "./cells.ts";
import type { SheetRow } from "./sheet.ts";

/** The columns that each table needs, and is recognised by. Others are ignored. */
export const COLUMNS = {
  claims: ["date", "group"],
  breaches: ["month_submitted", "attack_type", "industry", "days_to_identify"],
  families: ["family", "year", "encryption"],
};

export function readClaims(rows: readonly SheetRow[]): Claim[] {
  const month = createMonthParser(rows.map((row) => row.read("date", String)));
  return rows.map((row) => ({
    month: row.read("date", month),
    group: row.read("group", parseName),
  }));
}

export function readBreaches(rows: readonly SheetRow[]): Breach[] {
  const month = createMonthParser(rows.map((row) => row.read("month_submitted", String)));
  return rows.map((row) => ({
    month: row.read("month_submitted", month),
    attackType: row.read("attack_type", parseCategory),
    industry: row.read("industry", parseCategory),
    daysToIdentify: row.read("days_to_identify", parseWholeNumber),
  }));
}

export function readFamilies(rows: readonly SheetRow[]): Family[] {
  const lines = new Map<string, number>();
  return rows.map((row) => {
    row.read("family", (cell) => {
      const name = parseName(cell);
      if (lines.has(name)) throw new CellError(`"${name}" is already on line ${lines.get(name)}`);
      lines.set(name, row.line);
    });
    return { year: row.read("year", parseYear), encryption: row.read("encryption", parseText) };
  });
}
