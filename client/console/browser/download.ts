import { isoDay, MINUTE } from "#domain/time.ts";
import { siteNow } from "../api/status.ts";

/** Hands the operator a file. `{day}` in its name becomes today's date. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name.replace("{day}", isoDay(siteNow()));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
