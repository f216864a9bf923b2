import { toCsv } from "../text/csv.ts";
import type { Submission } from "./api.ts";
import type { OperatorClient } from "./client.ts";

/** Spreadsheets built on the first release find these columns by their place. */
const FIELDS = "name email contactEmail phone company country licenseAmount website comment".split(
  " ",
);
const SOURCE_PARTS = ["source", "medium", "campaign", "referrer"] as const;
const PAGE_SIZE = 200;

const HEADINGS = [
  "createdAt",
  "form",
  ...FIELDS,
  "flags",
  "page",
  "language",
  "id",
  "phoneExtension",
  ...SOURCE_PARTS,
];

/** Every other field of the leads' forms has a column after those. */
export function formatLeadsCsv(leads: readonly Submission[]): string {
  const names = leads.flatMap(({ labels, fields }) => [
    ...(labels?.fields.map(({ name }) => name) ?? []),
    ...Object.keys(fields),
  ]);
  const others = [...new Set(names).difference(new Set([...FIELDS, "phoneExtension"]))];
  const rows = leads.map(({ createdAt, form, fields, flags, page, language, id, source }) => [
    createdAt,
    form,
    ...FIELDS.map((name) => fields[name]),
    flags.join(" "),
    page,
    language,
    id,
    fields["phoneExtension"],
    ...SOURCE_PARTS.map((part) => source?.[part]),
    ...others.map((name) => fields[name]),
  ]);
  const headings = others.map((name) => (HEADINGS.includes(name) ? `fields.${name}` : name));
  return toCsv([[...HEADINGS, ...headings], ...rows]);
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
