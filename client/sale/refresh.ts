import { CAMPAIGN_ENDED_HEADER } from "#domain/page-data/page-state.ts";
import { cookies } from "../cookies.ts";
import { all } from "../dom.ts";
import { announce, page, setPage } from "../page.ts";
import { fetchPageData } from "../router/loader.ts";
import { forgetPrefetched } from "../router/prefetch.ts";
import { swapInPlace } from "../router/swap.ts";

/** Fetches the prices and notices afresh. Gives false when that could not be done in place. */
export async function refreshPrices(headers: Record<string, string> = {}): Promise<boolean> {
  forgetPrefetched();
  const before = page();
  const loaded = await fetchPageData(location, { headers }).catch(() => undefined);
  if (page() !== before) return true;
  if (loaded?.data.result.kind !== "page") return false;
  swapInPlace(loaded.data.result.markup);
  // Nothing else carries over: JSON leaves out what has become undefined, such as the sale's end.
  const { build, template, matchPath, shared } = before;
  setPage({ ...loaded.data.result.state, build, template, matchPath, shared }, loaded.receivedAt);
  announce("site:page");
  return true;
}

/** Takes a sale off the page. Gives false when its prices could only be hidden, for want of new ones. */
export async function endSale(end: number): Promise<boolean> {
  if (cookies().get("nc") === String(end)) cookies().remove("nc");
  for (const element of all("#notices [data-campaign], [data-popup]")) element.remove();
  if (await refreshPrices({ [CAMPAIGN_ENDED_HEADER]: String(end) })) return true;
  const stale = all("[data-replaceable]:has(.coupon-note, [data-campaign])");
  for (const part of stale) part.hidden = true;
  return stale.length === 0;
}
