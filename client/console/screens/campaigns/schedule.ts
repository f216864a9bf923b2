import { rankCampaigns } from "#domain/campaigns/schedule.ts";
import { campaignSchema, type Campaign } from "#domain/config/campaigns.ts";
import { escapeJsonString } from "#domain/text/escape.ts";
import { findOverlaps, type Overlap } from "#domain/campaigns/overlaps.ts";
import { fillPlaceholders, type Placeholders } from "#domain/text/placeholders.ts";
import { isObject, listAt, textAt, type Path } from "../../editing/json.ts";

/** A campaign or a promotion as the site reads it, with its place in the document. */
export interface Slot {
  name: string;
  path: Path;
  isPromotion: boolean;
  campaign: Campaign;
}

export interface Schedule {
  slots: Slot[];
  /** Entries that the site leaves out, because they are not valid. */
  broken: Omit<Slot, "campaign">[];
  overlaps: Overlap[];
}

export function scheduleOf(json: unknown, placeholders: Placeholders): Schedule {
  const filled: unknown = JSON.parse(
    fillPlaceholders(JSON.stringify(json), placeholders, escapeJsonString),
  );
  const slots: Slot[] = [];
  const broken: Schedule["broken"] = [];
  for (const list of ["campaigns", "promotions"]) {
    for (const [at, entry] of listAt(filled, [list]).entries()) {
      const isPromotion = list === "promotions";
      const name = isPromotion ? `Promotion ${at + 1}` : textAt(entry, ["id"]).trim();
      const fields = isObject(entry) ? entry : {};
      const { startTimestamp, endTimestamp } = fields;
      const { data } = campaignSchema.safeParse(
        isPromotion ? { id: name, startTimestamp, endTimestamp } : fields,
      );
      const place = { name: name || `Campaign ${at + 1}`, path: [list, at], isPromotion };
      if (data) slots.push({ ...place, campaign: data });
      else broken.push(place);
    }
  }
  const campaigns = slots.map(({ campaign }) => campaign);
  const ranked = rankCampaigns({ version: 1, businessCampaign: false, campaigns, promotions: [] });
  return { slots, broken, overlaps: findOverlaps(ranked) };
}
