import { pluralise } from "../text/pluralise.ts";
import type { Sending } from "./api.ts";

export function describeSending({ queued, delivered, failed }: Sending): string {
  if (queued === 0) return "Nothing is waiting.";
  const later = queued - delivered - failed;
  return [
    `Delivered ${pluralise(delivered, "submission")}.`,
    failed > 0 &&
      `The webhook did not take ${pluralise(failed, "submission")}, and the site keeps trying.`,
    later > 0 &&
      `The site will send ${pluralise(later, "other")} by itself, a batch every five minutes.`,
  ]
    .filter(Boolean)
    .join(" ");
}
