import { track } from "../analytics/tracker.ts";
import { openSettings, setWidgetLanguage } from "../consent/controls.ts";
import { choose, consent } from "../consent/store.ts";
import { cookies } from "../page/cookies.ts";
import { navigate } from "../router/navigate.ts";

/** `window.site`, for an operator's tags and an adopter's own scripts. */
const site = {
  navigate,
  track,
  consent: { get: consent, choose, open: openSettings, setLanguage: setWidgetLanguage },
  cookies: {
    get: (name: string): string | undefined => cookies().get(name),
    set: (name: string, value: string): boolean => cookies().setIfAllowed(consent(), name, value),
    remove: (name: string): void => cookies().remove(name),
  },
};

export function exposeSite(): void {
  Object.assign(window, { site });
}
