import { isFromHttpCache, onEachPage, page } from "../page/state.ts";
import { OFFER_ON_PAGE, withdrawPrices } from "./status.ts";

export function loadOfferScript(): Promise<typeof import("./offer-script.ts") | void> {
  return import("./offer-script.ts").catch(console.warn);
}

/** Checks the offer whenever the visitor comes back to a page that was rendered earlier. */
export function startOffers(): void {
  const check = (): void => {
    if (!document.hidden) void loadOfferScript().then((script) => script?.checkOffer());
  };
  document.addEventListener("visibilitychange", check);
  for (const type of ["online", "site:restored"]) addEventListener(type, check);
  if (isFromHttpCache()) check();
  onEachPage(() => {
    if (page().quotes || document.querySelector(`${OFFER_ON_PAGE}, [data-keep-scroll]`))
      void loadOfferScript();
  });
  // A saved copy has the default selection, whatever the address says.
  if (!page().offerVersion && location.search) withdrawPrices();
}
