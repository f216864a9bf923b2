import { all, create } from "../page/dom.ts";

export const OFFER_ON_PAGE = ".shop, .hero[data-replaceable], [data-campaign], #saved-copy";

/** Says below the switches, or below another control, what went wrong. A refresh takes it away. */
export function showFailure(after: Element | null, text = ""): void {
  after?.parentElement?.querySelector(":scope > #failure")?.remove();
  after?.after(
    create("p", { id: "failure", className: "failure", role: "alert", textContent: text }),
  );
}

/** Hides prices that are known to be wrong and cannot be fetched. Their plans stay. */
export function withdrawPrices(): void {
  for (const shop of all(".shop:not(.outdated)")) {
    shop.classList.add("outdated");
    showFailure(shop.firstElementChild, shop.dataset["outdated"]);
  }
}
