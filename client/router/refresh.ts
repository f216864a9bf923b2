import { dispatch, page, setPage } from "../page/state.ts";
import { fetchPageData } from "./loader.ts";
import { forgetPrefetched } from "./prefetch.ts";
import { swapInPlace } from "./swap.ts";

/** Fetches the prices and notices afresh. Gives false when that could not be done in place. */
export async function refreshPrices(headers: Record<string, string> = {}): Promise<boolean> {
  forgetPrefetched();
  const before = page();
  const loaded = await fetchPageData(location, { headers }).catch(() => undefined);
  if (page() !== before) return true;
  if (loaded?.data.result.kind !== "page") return false;
  swapInPlace(loaded.data.result.markup);
  // Don't spread the old state: JSON omits cleared fields, so an ended campaign would survive.
  const { build, template, matchPath, shared } = before;
  setPage({ ...loaded.data.result.state, build, template, matchPath, shared }, loaded.receivedAt);
  dispatch("site:page");
  return true;
}
