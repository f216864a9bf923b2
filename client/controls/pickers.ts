import { MAIN_INTERACTIONS } from "#domain/analytics/events.ts";
import { editCheckoutLinks } from "../analytics/checkout-links.ts";
import { track } from "../analytics/tracker.ts";
import { encodeForm, on, post } from "../page/dom.ts";
import { refreshPrices } from "../router/refresh.ts";

const SEATS_DELAY = 400;

async function savePreference(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  const fields = encodeForm(form, submitter);
  const language = fields.get("language");
  fields.set("back", location.href);
  if (language)
    track("click", { category: MAIN_INTERACTIONS, action: "Language Selected", label: language });
  const { location: address = location.href } = await (await post(form.action, fields)).json();
  if (language && new URL(address, location.href).pathname !== location.pathname)
    location.replace(address);
  else if (!language && (await refreshPrices()))
    document.querySelector<HTMLElement>("#currency-picker")?.focus({ preventScroll: true });
  else location.reload();
}

/** The language, currency and seat pickers. */
export function startPickers(): void {
  on<"submit", HTMLFormElement>("submit", "[data-preference]", (form, event) => {
    event.preventDefault();
    savePreference(form, event.submitter).catch(() => location.reload());
  });

  // Checkout links follow the seat count at once, and prices when the typing stops.
  let typing: number | undefined;
  on<"input", HTMLInputElement>("input", "[data-live] input", (input) => {
    clearTimeout(typing);
    if (!input.checkValidity()) return;
    editCheckoutLinks(
      (query) => query.has("seats") && query.set("seats", `${input.valueAsNumber}`),
    );
    typing = window.setTimeout(() => input.isConnected && input.form?.requestSubmit(), SEATS_DELAY);
  });
  // A click on a link cancels the price request, which would otherwise abort that navigation.
  on("click", "a[href]", () => clearTimeout(typing));
}
