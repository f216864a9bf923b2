import { CHECKOUT_TARGET, MAIN_INTERACTIONS } from "#domain/analytics/events.ts";
import { track } from "./analytics/tracker.ts";
import { consent } from "./consent/store.ts";
import { cookies } from "./cookies.ts";
import { all, encodeForm, on, post } from "./dom.ts";
import { afterLoad } from "./page.ts";
import { forgetPrefetched } from "./router/prefetch.ts";
import { refreshPrices } from "./sale/refresh.ts";

const SEATS_DELAY = 400;

function closeMenus(except?: EventTarget | null): void {
  for (const menu of all<HTMLDetailsElement>("[data-menu][open]")) {
    if (!(except instanceof Node && menu.contains(except))) menu.open = false;
  }
}

/** What menus cannot do without a script: close when attention moves on. */
function startMenus(): void {
  // Not on focus, which comes with the press: the link would move away before the click ends.
  for (const type of ["click", "keyup"]) addEventListener(type, ({ target }) => closeMenus(target));
  on("keydown", "[data-menu][open]", (menu, event) => {
    if (event.key !== "Escape") return;
    // One step at a time: the drawer around the menu stays open.
    event.preventDefault();
    closeMenus();
    menu.querySelector("summary")?.focus();
  });
  // The drawer covers the page. A page swap also moves the focus out of it.
  on("focusin", "body > :not(.header)", () =>
    document.querySelector<HTMLElement>("#menu")?.togglePopover?.(false),
  );
  addEventListener("site:page", () => closeMenus());
}

async function pick(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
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

/** Prices follow the seat count once the typing stops, and checkout links at once. */
function startSeats(): void {
  let typing: number | undefined;
  on<"input", HTMLInputElement>("input", "[data-live] input", (input) => {
    clearTimeout(typing);
    if (!input.checkValidity()) return;
    for (const link of all<HTMLAnchorElement>(`[data-track-target=${CHECKOUT_TARGET}]`))
      link.search = link.search.replace(/(?<=[?&]seats=)\d+/, String(input.valueAsNumber));
    typing = window.setTimeout(() => input.isConnected && input.form?.requestSubmit(), SEATS_DELAY);
  });
  // Or the new prices would call off the navigation that the visitor asked for last.
  on("click", "a[href]", () => clearTimeout(typing));
}

function rememberAppBanner(name: string, value: string): void {
  cookies().setIfAllowed(consent(), name, value);
  forgetPrefetched();
}

export function startControls(): void {
  startMenus();
  startSeats();
  on<"submit", HTMLFormElement>("submit", "[data-preference]", (form, event) => {
    event.preventDefault();
    pick(form, event.submitter).catch(() => location.reload());
  });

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
  // Any earlier, it would cut the page's own loading short.
  afterLoad(() => document.querySelector<HTMLElement>("[data-hand-off]")?.click());
}
