import { CATEGORIES, isChoice } from "#domain/consent/settings.ts";
import { errors } from "#domain/fixed-names.ts";
import { COOKIE_SETTINGS_PATH } from "#domain/routing/addresses.ts";
import { encodeForm, on } from "../page/dom.ts";
import { afterLoad, page } from "../page/state.ts";
import { navigate } from "../router/navigate.ts";
import { forgetPrefetched } from "../router/prefetch.ts";
import { choose, consent, onConsent } from "./store.ts";

/** React comes with the island, so it loads only when the banner is on screen or the modal is asked for. */
const loadIsland = (): Promise<typeof import("./island.tsx")> => import("./island.tsx");

export async function openSettings(): Promise<void> {
  try {
    (await loadIsland()).openModal();
  } catch {
    // Fall back to the settings page, which works without a script.
    location.assign(page().prefix + COOKIE_SETTINGS_PATH);
  }
}

let wantedLanguage: string | undefined;

export async function setWidgetLanguage(code: string): Promise<void> {
  wantedLanguage = code;
  const [translation, { showLanguage }] = await Promise.all([
    import("./translations.ts").then(({ loadWidgetTexts }) => loadWidgetTexts(code)),
    loadIsland(),
  ]);
  // Calls can finish out of order, so only the latest may show its language.
  if (code === wantedLanguage) showLanguage(translation);
}

function followConsent(): void {
  forgetPrefetched();
  const isAsking = consent().status === "ignored";
  document.documentElement.toggleAttribute("data-asking", isAsking);
  if (!isAsking) return;
  afterLoad(async () => {
    // If the island fails to load, the banner that the Worker rendered still works.
    const island = await loadIsland().catch(() => {});
    // A separate task for hydration keeps loading React from becoming one long task.
    if (island) setTimeout(island.mount);
  });
}

/** Handles the forms whether or not React has taken them over, so an early click counts. */
export function startConsentControls(): void {
  if (!document.querySelector("#consent-style")) console.error(errors.consentStyleMissing);
  onConsent(followConsent);
  followConsent();

  on<"submit", HTMLFormElement>(
    "submit",
    "[data-consent], [data-consent-settings]",
    (form, event) => {
      event.preventDefault();
      const fields = encodeForm(form, event.submitter);
      const choice = fields.get("choice");
      if (!isChoice(choice)) return void openSettings();
      choose(
        choice,
        CATEGORIES.filter((category) => fields.has(category)),
      );
      if (form.dataset["consent"] === "page") void navigate(fields.get("back") ?? "/");
    },
  );
}
