import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { timestamp } from "#domain/config/fields.ts";
import { parseJson } from "#domain/text/json.ts";
import { isoDay } from "#domain/time.ts";
import { SITE_ROOT } from "../project.ts";
import { readTextFile } from "../text-file.ts";

const windows = z.object({
  campaigns: z.array(z.object({ startTimestamp: timestamp, endTimestamp: timestamp })),
});

/** The middle day of the seed's last campaign. A blank site has none to preview. */
export function findSaleDay(root = SITE_ROOT): string | undefined {
  const file = join(root, "kv-seed/campaigns.json");
  const last = existsSync(file) && parseJson(windows, readTextFile(file)).value?.campaigns.at(-1);
  return last ? isoDay((last.startTimestamp + last.endTimestamp) / 2) : undefined;
}
