import type { Breach, Claim, Family } from "#domain/research/records.ts";
import {
  parseCategory,
  createMonthParser,
  parseText,
  parseWholeNumber,
  parseYear,
  parseName,
} from "./cells.ts";
import type { Sheet } from "./sheet.ts";

/** The columns that each table needs, and is recognised by. Others are ignored. */
export const COLUMNS = {
  claims: ["date", "group"],
  breaches: ["month_submitted", "attack_type", "industry", "days_to_identify"],
  families: ["family", "year", "encryption"],
};

export function readClaims(sheet: Sheet): Claim[] {
  const month = createMonthParser(sheet.column("date"));
  return sheet.rows.map((row) => ({
    month: sheet.read(row, "date", month),
    group: sheet.read(row, "group", parseName),
  }));
}

export function readBreaches(sheet: Sheet): Breach[] {
  const month = createMonthParser(sheet.column("month_submitted"));
  return sheet.rows.map((row) => ({
    month: sheet.read(row, "month_submitted", month),
    attackType: sheet.read(row, "attack_type", parseCategory),
    industry: sheet.read(row, "industry", parseCategory),
    daysToIdentify: sheet.read(row, "days_to_identify", parseWholeNumber),
  }));
}

export function readFamilies(sheet: Sheet): Family[] {
  const lines = new Map<string, number>();
  return sheet.rows.map((row) => {
    const name = sheet.read(row, "family", parseName);
    if (lines.has(name)) sheet.fail(row, `family: "${name}" is already on line ${lines.get(name)}`);
    lines.set(name, row.line);
    return {
      year: sheet.read(row, "year", parseYear),
      encryption: sheet.read(row, "encryption", parseText),
    };
  });
}
