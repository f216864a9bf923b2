import {
  splitCountdown,
  isWithin,
  timeLeft,
  type CountdownSettings,
} from "#domain/campaigns/countdown.ts";
import { CAMPAIGN_ENDED_HEADER } from "#domain/page-data/page-state.ts";
import { SECOND } from "#domain/time.ts";
import { cookies } from "../page/cookies.ts";
import { all } from "../page/dom.ts";
import { onEachPage, page, serverTime } from "../page/state.ts";
import { refreshPrices } from "../router/refresh.ts";

const RETRY_DELAY = 30 * SECOND;

let timer: number | undefined;

function draw(element: HTMLElement, now: number): void {
  const settings: CountdownSettings = JSON.parse(element.dataset["ticker"] ?? "");
  const { end, hide, locale, days: forms } = settings;
  element.hidden = isWithin(hide, now);
  if (element.hidden) return element.removeAttribute("data-countdown");
  element.dataset["countdown"] = String(end);
  const { days, clock } = splitCountdown(timeLeft(end, now));
  const wording = forms[new Intl.PluralRules(locale).select(days)] ?? forms["other"] ?? "";
  const texts = [days > 0 ? wording.replace("{{count}}", String(days)) : "", clock];
  for (const [at, part] of all("b", element).entries()) part.textContent = texts[at] ?? "";
}

/**
 * Takes a campaign off the page. Gives false if new prices failed to load and the old are hidden.
 */
async function endCampaign(end: number): Promise<boolean> {
  if (cookies().get("nc") === String(end)) cookies().remove("nc");
  for (const element of all("#notices [data-campaign], [data-popup]")) element.remove();
  if (await refreshPrices({ [CAMPAIGN_ENDED_HEADER]: String(end) })) return true;
  const stale = all("[data-replaceable]:has(.coupon-note, [data-campaign])");
  for (const part of stale) part.hidden = true;
  return stale.length === 0;
}

function tick(): void {
  clearTimeout(timer);
  const { saleEnd } = page();
  // A preview shows one fixed moment, so its countdown does not run.
  if (saleEnd === undefined || page().isPreview) return;
  const now = serverTime();
  if (now >= saleEnd)
    return void endCampaign(saleEnd).then((isDone) => isDone || setTimeout(tick, RETRY_DELAY));
  for (const element of all("[data-ticker]")) draw(element, now);
  timer = window.setTimeout(tick, (saleEnd - now) % SECOND || SECOND);
}

export function startCountdown(): void {
  onEachPage(tick);
  addEventListener("online", tick);
}
