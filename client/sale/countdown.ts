import {
  splitCountdown,
  isWithin,
  timeLeft,
  type CountdownSettings,
} from "#domain/campaigns/countdown.ts";
import { SECOND } from "#domain/time.ts";
import { all } from "../dom.ts";
import { onEachPage, page, serverTime } from "../page.ts";
import { endSale } from "./refresh.ts";

const RETRY_DELAY = 30 * SECOND;

let timer: number | undefined;

function draw(element: HTMLElement, now: number): void {
  const {
    end,
    hide,
    locale,
    days: forms,
  }: CountdownSettings = JSON.parse(element.dataset["ticker"] ?? "");
  element.hidden = isWithin(hide, now);
  if (element.hidden) return element.removeAttribute("data-countdown");
  element.dataset["countdown"] = String(end);
  const { days, clock } = splitCountdown(timeLeft(end, now));
  const wording = forms[new Intl.PluralRules(locale).select(days)] ?? forms["other"] ?? "";
  const texts = [days > 0 ? wording.replace("{{count}}", String(days)) : "", clock];
  for (const [at, part] of all("b", element).entries()) part.textContent = texts[at] ?? "";
}

function tick(): void {
  clearTimeout(timer);
  const { saleEnd } = page();
  // A preview's clock stands still.
  if (saleEnd === undefined || page().isPreview) return;
  const now = serverTime();
  if (now >= saleEnd)
    return void endSale(saleEnd).then((isDone) => isDone || setTimeout(tick, RETRY_DELAY));
  for (const element of all("[data-ticker]")) draw(element, now);
  timer = window.setTimeout(tick, (saleEnd - now) % SECOND || SECOND);
}

export function startCountdown(): void {
  onEachPage(tick);
  addEventListener("online", tick);
}
