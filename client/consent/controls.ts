import { CATEGORIES, isChoice } from "#domain/consent/settings.ts";
import { errors } from "#domain/fixed-names.ts";
import { COOKIE_SETTINGS_PATH } from "#domain/routing/addresses.ts";
import { track } from "../analytics/tracker.ts";
import { encodeForm, on } from "../dom.ts";
import { afterLoad, page } from "../page.ts";
import { navigate } from "../router/navigate.ts";
import { choose, consent, onConsent } from "./store.ts";

/** React comes with the island, so it loads only when the banner is on screen or the modal is asked for. */
const island = (): Promise<typeof import("./island.tsx")> => import("./island.tsx");

export async function openSettings(): Promise<void> {
  try {
    (await island()).openModal();
  } catch {
    // The settings page needs no script.
    location.assign(page().prefix + COOKIE_SETTINGS_PATH);
  }
}

let wantedLanguage: string | undefined;

export async function setWidgetLanguage(code: string): Promise<void> {
  wantedLanguage = code;
  const [wording, { showLanguage }] = await Promise.all([
    import("./translations.ts").then(({ loadWidgetTexts }) => loadWidgetTexts(code)),
    island(),
  ]);
  // Scripts and texts arrive in any order, and the last call wins.
  if (code === wantedLanguage) showLanguage(wording);
}

function followConsent(): void {
  const isAsking = consent().status === "ignored";
  document.documentElement.toggleAttribute("data-asking", isAsking);
  // Without the island, the server's banner still works.
  if (isAsking)
    afterLoad(
      () =>
        void island().then(
          // React's start and the hydration are two short tasks rather than a long one.
          ({ mount }) => setTimeout(mount),
          () => {},
        ),
    );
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

  on<"change", HTMLInputElement>("change", "[data-consent] [role=switch]", (toggle) => {
    const storage = toggle.dataset["storage"] ?? "";
    if (!/^(FU|AN|AD)$/.test(storage)) return console.error(errors.unknownToggle);
    track("click", {
      category: "Cookie Consent",
      action: toggle.checked ? "ON" : "OFF",
      label: storage,
      element_name: storage,
      section: "consent",
    });
  });
}
