import { MAIN_INTERACTIONS } from "#domain/analytics/events.ts";
import { track } from "../analytics/tracker.ts";
import { encodeForm, on, post } from "../page/dom.ts";
import { page } from "../page/state.ts";
import { loadOfferScript } from "../pricing/offers.ts";
import { showFailure } from "../pricing/status.ts";
import { queueSave } from "../router/loader.ts";

const TIMEOUT = 15_000;

/** Gives the address to go on to, or undefined if it was not saved. */
function save(form: HTMLFormElement, fields: URLSearchParams): Promise<string | undefined> {
  return queueSave(async () => {
    const signal = AbortSignal.timeout(TIMEOUT);
    const response = await post(form.action, fields, { signal, keepalive: true });
    return (await response.json()).location;
  }).catch(() => undefined);
}

async function pick(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  const fields = encodeForm(form, submitter);
  const language = fields.get("language");
  fields.set("back", location.href);
  const menu = form.closest("details");
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus({ preventScroll: true });
  const saving = save(form, fields);
  if (language)
    track("click", { category: MAIN_INTERACTIONS, action: "Language Selected", label: language });
  const shop = form.closest(".shop");
  // On a slow line the script may still be on its way. Until then the stylesheet holds orders back.
  shop?.setAttribute("aria-busy", "true");
  const script = language || page().isPrivate ? undefined : await loadOfferScript();
  shop?.removeAttribute("aria-busy");
  await script?.select(saving.then(Boolean));

  const address = await saving;
  if (!address) showFailure(shop?.firstElementChild ?? menu, form.dataset["failed"]);
  else if (language && new URL(address, location.href).pathname !== location.pathname)
    location.replace(address);
  else if (!script) location.reload();
}

/** The language and currency pickers, and the button that removes a coupon. */
export function startPickers(): void {
  on<"submit", HTMLFormElement>("submit", "[data-preference]", (form, event) => {
    event.preventDefault();
    void pick(form, event.submitter);
  });
}
