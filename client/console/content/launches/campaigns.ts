import type { Campaign } from "#domain/config/campaigns.ts";
import { parseDocument } from "#domain/config/documents.ts";
import type { TextChange } from "#domain/operator/content-api.ts";
import type { Placeholders } from "#domain/text/placeholders.ts";

/** The campaigns that a launch adds or alters, the earliest first. */
export function listLaunchCampaigns(changes: TextChange[], placeholders: Placeholders): Campaign[] {
  const { before, after } = changes.find(({ file }) => file === "config:campaigns") ?? {};
  const read = (text?: string | null): Campaign[] =>
    parseDocument("campaigns", text ?? "", placeholders).value?.campaigns ?? [];
  const unchanged = new Set(read(before).map((campaign) => JSON.stringify(campaign)));
  return read(after)
    .filter((campaign) => !unchanged.has(JSON.stringify(campaign)))
    .toSorted((one, other) => one.startTimestamp - other.startTimestamp);
}
