import { UNSUBSCRIBE_FORM } from "../forms/definitions.ts";
import { toCsv } from "../text/csv.ts";
import { pluralise } from "../text/pluralise.ts";
import type { PersonalData } from "./api.ts";
import type { OperatorClient } from "./client.ts";

/** Every unsubscribed address as CSV, and a sentence on what the file holds. */
export async function exportOptOuts(
  client: OperatorClient,
): Promise<{ csv: string; note: string }> {
  let page = await client.optOuts();
  const optOuts = [...page.optOuts];
  while (page.cursor) {
    page = await client.optOuts(page.cursor);
    optOuts.push(...page.optOuts);
  }
  const rows = optOuts.map(({ email, unsubscribedAt }) => [email, unsubscribedAt]);
  const hidden = ` It leaves out ${pluralise(page.erased, "opt-out")} whose address was erased.`;
  return {
    csv: toCsv([["email", "unsubscribedAt"], ...rows]),
    note: `The list has ${pluralise(rows.length, "opt-out")}.${page.erased > 0 ? hidden : ""}`,
  };
}

/** What an operator should know of a person's opt-out when erasing them. Empty without one. */
export function describeOptOut({ unsubscribedAt, submissions, email }: PersonalData): string {
  if (!unsubscribedAt) return "";
  const isUndelivered = submissions.some(
    ({ form, fields, delivery }) =>
      form === UNSUBSCRIBE_FORM && fields["email"] === email && delivery !== "delivered",
  );
  return (
    `They unsubscribed on ${unsubscribedAt.slice(0, 10)}. That outlasts an erasure, as a hash of the address.` +
    (isUndelivered ? " No webhook has been told, so take them off your mailing list yourself." : "")
  );
}
