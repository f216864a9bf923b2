import { consent } from "../consent/store.ts";
import { cookies } from "../page/cookies.ts";
import { on } from "../page/dom.ts";
import { afterLoad } from "../page/state.ts";
import { forgetPrefetched } from "../router/prefetch.ts";

function rememberAppBanner(name: string, value: string): void {
  cookies().setIfAllowed(consent(), name, value);
  forgetPrefetched();
}

export function startButtons(): void {
  on("click", "[data-minimize]", (button) => {
    button.parentElement?.classList.add("minimized");
    button.parentElement?.querySelector("a")?.focus();
    rememberAppBanner("mobile_banner_minimized", "minimized");
  });
  on(
    "click",
    "[data-track-target=ios], [data-track-target=android], [data-track-target=huawei]",
    () => rememberAppBanner("app_downloaded", "true"),
  );
  on("click", "[data-reload]", () => location.reload());
  on<"submit", HTMLFormElement>("submit", ".preview-bar form", (form) =>
    form.querySelector("[name=back]")?.setAttribute("value", location.href),
  );
  // Opening the app before the load event would abort the loading of this page.
  afterLoad(() => document.querySelector<HTMLElement>("[data-hand-off]")?.click());
}
