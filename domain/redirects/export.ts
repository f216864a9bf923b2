import { toCsv } from "../text/csv.ts";
import type { RedirectRule } from "../routing/redirect-rules.ts";

export type ExportFormat = "csv" | "redirects";

/** The status is always written, because hosts differ on what a missing one means. */
export function exportRedirects(rules: readonly RedirectRule[], format: ExportFormat): string {
  if (format === "csv") {
    return toCsv([
      ["from", "to", "status"],
      ...rules.map(({ from, to, status }) => [from, to, status]),
    ]);
  }
  return rules
    .map(({ from, to, status }) => `${encodeSpaces(from)} ${encodeSpaces(to)} ${status}\n`)
    .join("");
}

/** The same address, in a spelling that a `_redirects` file can hold. */
export function encodeSpaces(address: string): string {
  return address.replace(/\s/g, encodeURIComponent);
}
