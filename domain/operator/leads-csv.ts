import { toCsv } from "../text/csv.ts";
import { FIELD_LIMITS, type FieldName } from "../forms/definitions.ts";
import type { Submission } from "./api.ts";
import type { OperatorClient } from "./client.ts";

const FIELDS = Object.keys(FIELD_LIMITS) as FieldName[];
const SOURCE_PARTS = ["source", "medium", "campaign", "referrer"] as const;
const PAGE_SIZE = 200;

export function formatLeadsCsv(leads: readonly Submission[]): string {
  const rows = leads.map(({ createdAt, form, fields, flags, page, language, id, source }) => [
    createdAt,
    form,
    ...FIELDS.map((name) => fields[name]),
    flags.join(" "),
    page,
    language,
    id,
    fields.phoneExtension,
    ...SOURCE_PARTS.map((part) => source?.[part]),
  ]);
  return toCsv([
    [
      "createdAt",
      "form",
      ...FIELDS,
      "flags",
      "page",
      "language",
      "id",
      "phoneExtension",
      ...SOURCE_PARTS,
    ],
    ...rows,
  ]);
}

/** Every lead that matches, page by page. */
export async function fetchAllLeads(
  client: OperatorClient,
  query: { search?: string | undefined; form?: string | undefined },
): Promise<Submission[]> {
  const leads: Submission[] = [];
  let cursor: string | null = null;
  do {
    const page = await client.leads({ ...query, cursor, limit: PAGE_SIZE });
    leads.push(...page.leads);
    cursor = page.cursor;
  } while (cursor);
  return leads;
}
