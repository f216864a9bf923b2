import type { ReactNode } from "react";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import type { ConsentState } from "#domain/page-data/page-state.ts";
import { ConsentForm } from "./consent-form.tsx";

interface BannerProps extends Pick<ConsentState, "texts" | "language" | "policyLink"> {
  /** While the modal is open. */
  isHidden?: boolean;
}

/** A plain form in the first HTML, so it works before any script has loaded, and without one. */
export function Banner({ texts, language, policyLink, isHidden }: BannerProps): ReactNode {
  const { title, text, accept, reject, customize } = texts.banner;
  return (
    <section
      className="consent-banner"
      aria-labelledby="consent-title"
      hidden={isHidden}
      {...languageAttributes(language)}
    >
      <p className="consent-title" id="consent-title">
        {title}
      </p>
      <p>
        {`${text} `}
        <a href={policyLink}>{texts.policy}</a>
      </p>
      <ConsentForm className="consent-buttons">
        <button className="consent-primary" name="choice" value="accept">
          {accept}
        </button>
        <button className="consent-primary" name="choice" value="reject">
          {reject}
        </button>
        <button className="consent-customize" name="choice" value="customize">
          {customize}
        </button>
      </ConsentForm>
    </section>
  );
}
