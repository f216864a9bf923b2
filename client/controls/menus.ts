import { all, on } from "../page/dom.ts";

function closeMenus(except?: EventTarget | null): void {
  for (const menu of all<HTMLDetailsElement>("[data-menu][open]")) {
    if (!(except instanceof Node && menu.contains(except))) menu.open = false;
  }
}

/** Menus open without a script. This closes them on Escape, and on a click or key elsewhere. */
export function startMenus(): void {
  // Closing on focus would move a link away between the press and the end of the click.
  for (const type of ["click", "keyup"]) addEventListener(type, ({ target }) => closeMenus(target));
  on("keydown", "[data-menu][open]", (menu, event) => {
    if (event.key !== "Escape") return;
    // Escape closes only this menu, and leaves the drawer around it open.
    event.preventDefault();
    closeMenus();
    menu.querySelector("summary")?.focus();
  });
  // The drawer covers the page, so it closes when the focus leaves it, as after a page swap.
  on("focusin", "body > :not(.header)", () =>
    document.querySelector<HTMLElement>("#menu")?.togglePopover?.(false),
  );
  addEventListener("site:page", (event) => Reflect.get(event, "detail") || closeMenus());
}
