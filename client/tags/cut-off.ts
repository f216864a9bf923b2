import { all, create } from "../page/dom.ts";
import { page } from "../page/state.ts";
import { markOutdated } from "../router/router.ts";

function holdsVisitorsWork(): boolean {
  const fields = all<HTMLInputElement>("[data-form] :is(input, textarea)");
  return fields.some((one) => one.value !== one.defaultValue) || all(".form-done").length > 0;
}

/**
 * Ends the operators' scripts. A second policy blocks their hosts at once, parting beacons too,
 * and a reload then removes them.
 */
export function cutOff(): void {
  const content = page().ownTags?.policyWithout ?? "";
  document.head.append(create("meta", { httpEquiv: "Content-Security-Policy", content }));
  markOutdated();
  // Without cookies, a reload would forget the refusal.
  if (navigator.cookieEnabled && !holdsVisitorsWork()) location.reload();
}
