import type { ReactNode } from "react";
import { COOKIE_SETTINGS_PATH } from "#domain/routing/addresses.ts";
import { useRenderContext } from "./context.tsx";
import { Logo, MenuLinks, MenuText } from "./header.tsx";

export function Footer({ year }: { year: number }): ReactNode {
  const { t, href, brand, chrome, site } = useRenderContext();
  const { footer, legal } = chrome.navigation;
  return (
    <div className="wrap" data-section="footer" data-track-action="Footer">
      <div className="footer-brand">
        <Logo />
        <p>{t("nav.tagline")}</p>
        <ul className="inline-list" data-track-action="Social">
          {site.config.site.social.map(({ name, url }) => (
            <li key={url}>
              <a href={url} rel="me noreferrer" data-track={name}>
                {name}
              </a>
            </li>
          ))}
        </ul>
      </div>
      <nav aria-label={t("nav.footer")}>
        {footer.map(({ label, items }, at) => (
          <div key={at}>
            <h2>
              <MenuText label={label} />
            </h2>
            <ul>
              <MenuLinks items={items} />
            </ul>
          </div>
        ))}
      </nav>
      <div className="footer-legal">
        <p dir="ltr">{`© ${year} ${brand.company}`}</p>
        <ul className="inline-list">
          <MenuLinks items={legal} />
          <li>
            <form action={href(COOKIE_SETTINGS_PATH)} data-consent-settings="">
              <button data-track="cookieSettings">{t("consent:modal.title")}</button>
            </form>
          </li>
        </ul>
      </div>
    </div>
  );
}
