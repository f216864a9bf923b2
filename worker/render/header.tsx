import type { ReactNode } from "react";
import { BrandLogo } from "#client/brand/views/logo.tsx";
import type { MenuLabel, NavigationItem } from "#domain/content/navigation.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { useRenderContext } from "./context.tsx";
import { Localised } from "./localised.tsx";
import { Icon } from "./rich.tsx";

export function Logo(): ReactNode {
  const { brand, href, media } = useRenderContext();
  return (
    <a className="logo" href={href("/")} data-track="home" translate="no">
      <BrandLogo brand={brand} media={media} />
    </a>
  );
}

export function MenuText({ label }: { label: MenuLabel }): ReactNode {
  const { t } = useRenderContext();
  return typeof label === "string" ? t(`nav.${label}`) : <Localised text={label} />;
}

export function MenuLinks({ items }: { items: readonly NavigationItem[] }): ReactNode {
  const { href } = useRenderContext();
  return items.map(({ label, href: address, icon }, at) => (
    <li key={at}>
      <a
        href={href(address)}
        data-track={typeof label === "string" ? label : label[SOURCE_LANGUAGE]}
      >
        {icon && <Icon icon={icon} />}
        <MenuText label={label} />
      </a>
    </li>
  ));
}

/** Menus are a popover and disclosures, so that they need no script. */
export function Header(): ReactNode {
  const { t, href, chrome } = useRenderContext();
  const { header, signIn, getStarted } = chrome.navigation;
  return (
    <div className="wrap" data-section="header" data-track-action="Main Menu">
      <Logo />
      <button
        className="menu-button icon-button"
        type="button"
        popoverTarget="menu"
        aria-label={t("nav.menu")}
      >
        <Icon icon={chrome.icons.menu} />
      </button>
      <nav id="menu" popover="auto" aria-label={t("nav.main")}>
        <button
          className="menu-button icon-button"
          type="button"
          popoverTarget="menu"
          popoverTargetAction="hide"
          aria-label={t("action.close")}
        >
          <Icon icon={chrome.icons.x} />
        </button>
        <ul className="menu">
          {header.map(({ label, href: address, items }, at) =>
            address ? (
              <MenuLinks key={at} items={[{ label, href: address }]} />
            ) : (
              <li key={at}>
                <details name="menu" data-menu="">
                  <summary>
                    <MenuText label={label} />
                  </summary>
                  <ul className={items.length > 4 ? "panel wide" : "panel"}>
                    <MenuLinks items={items} />
                  </ul>
                </details>
              </li>
            ),
          )}
        </ul>
        <p className="menu-actions">
          {signIn && (
            <a href={href(signIn)} data-track="signIn">
              {t("nav.signIn")}
            </a>
          )}
          {getStarted && (
            <a className="button small" href={href(getStarted)} data-track="getStarted">
              {t("nav.getStarted")}
            </a>
          )}
        </p>
      </nav>
    </div>
  );
}
