import { Choices } from "#client/consent/views/choices.tsx";
import { LocationProvider } from "#client/router/location.tsx";
import { toLocalAddress } from "#domain/routing/addresses.ts";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import { Band } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { perRequest } from "../../render/section.tsx";

/** The modal's choices as a page, for browsers without scripts. */
export const CookieSettings = perRequest<"cookie-settings">(({ section, visit, widget }) => {
  const { href, site } = useRenderContext();
  const { url, referrer, consent, policy } = visit;
  const from = toLocalAddress(url.searchParams.get("back") ?? referrer, url.origin);
  return (
    <Band section={section}>
      <div className="consent-panel" {...languageAttributes(widget.language)}>
        <h1>{widget.texts.modal.title}</h1>
        <LocationProvider address={from && !from.startsWith(url.pathname) ? from : href("/")}>
          <Choices
            texts={widget.texts}
            consent={consent}
            gpc={policy.gpc}
            policyLink={href(site.config.consent.widget.policyLink)}
            isPage
          />
        </LocationProvider>
      </div>
    </Band>
  );
});
