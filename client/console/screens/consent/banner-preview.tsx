import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode, type SyntheticEvent } from "react";
import { createPortal } from "react-dom";
import { writeProperties } from "#domain/brand/tokens.ts";
import type { WidgetTexts } from "#domain/consent/language.ts";
import { resolveConsent } from "#domain/consent/resolve.ts";
import { Banner } from "../../../consent/views/banner.tsx";
import { Choices } from "../../../consent/views/choices.tsx";
import { LocationProvider } from "../../../router/location.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { Segmented } from "../../components/segmented.tsx";
import styles from "./preview.css?inline";

/** With some switches on and one off, so that both states show. */
const CONSENT = resolveConsent(["accepted,ES_FU_AN"], [], {
  asksFirst: true,
  gpc: false,
  revision: 1,
});

async function fetchTexts(): Promise<WidgetTexts> {
  const response = await fetch("/locales/en/consent.json");
  if (!response.ok) throw new Error("The banner's texts did not load.");
  return response.json();
}

/** The site's own components and stylesheet, in a shadow root that keeps them and the console apart. */
export function BannerPreview(props: {
  tokens: Record<string, string>;
  policyLink: string;
}): ReactNode {
  const { tokens, policyLink } = props;
  const query = useQuery({ queryKey: ["content", "banner-texts"], queryFn: fetchTexts });
  const [view, setView] = useState<"Banner" | "Choices">("Banner");
  const [root, setRoot] = useState<ShadowRoot>();

  /** Switches can be tried. A link or a button must neither leave the screen nor store a choice. */
  function intercept(event: SyntheticEvent): void {
    const control = event.target instanceof Element && event.target.closest("a, button");
    if (!control) return;
    event.preventDefault();
    if (control.getAttribute("value") === "customize") setView("Choices");
  }
  const renderWidget = (texts: WidgetTexts): ReactNode => (
    <div className="stage" onClick={intercept}>
      <style>{`${styles}:host{${writeProperties(tokens, "--consent-")}}`}</style>
      {view === "Banner" ? (
        <Banner texts={texts} language="en" policyLink={policyLink} />
      ) : (
        <div className="consent-panel">
          <h2>{texts.modal.title}</h2>
          <Choices texts={texts} consent={CONSENT} gpc={false} policyLink={policyLink} />
        </div>
      )}
    </div>
  );
  return (
    <div className="stack banner-preview" role="group" aria-label="Preview of the banner">
      <Segmented label="Show" options={["Banner", "Choices"]} value={view} onChange={setView} />
      <div
        ref={(host) => {
          if (host) setRoot(host.shadowRoot ?? host.attachShadow({ mode: "open" }));
        }}
      />
      <LocationProvider address="/">
        <Loaded query={query}>{(texts) => root && createPortal(renderWidget(texts), root)}</Loaded>
      </LocationProvider>
    </div>
  );
}
