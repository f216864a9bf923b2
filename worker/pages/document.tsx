import type { ReactNode } from "react";
import { Banner } from "#client/consent/views/banner.tsx";
import { LocationProvider } from "#client/router/location.tsx";
import { grants } from "#domain/consent/settings.ts";
import { escapeMarkup, jsonForScript } from "#domain/text/escape.ts";
import type { LanguageAttributes } from "#domain/text/language-attributes.ts";
import type { PageMarkup, PageState, SharedMarkup } from "#domain/page-data/page-state.ts";
import { originOf } from "../store/site.ts";
import { Footer } from "../view/footer.tsx";
import type { Frame } from "../view/frame.ts";
import { PageMeta, SiteMeta } from "../view/head.tsx";
import { Header } from "../view/header.tsx";
import { bodyOf, textOf, type KeptMarkup, type Piece } from "../view/markup.ts";
import { Notices } from "../view/notices.tsx";
import { LanguagePicker } from "../view/pickers.tsx";
import { PreviewBar } from "../view/preview-bar.tsx";
import type { PageOutcome } from "./outcome.ts";
import { pageStateOf, yearOf } from "./state.ts";

const attributesOf = ({ lang, dir }: LanguageAttributes): string =>
  `lang="${escapeMarkup(lang)}" dir="${dir}"`;

function pagePieces(outcome: PageOutcome): Record<keyof PageMarkup, Piece[]> {
  const { view, frame, visit } = outcome;
  const origin = originOf(visit.site, visit.url);
  const head = frame.reuse(`head ${origin} ${view.key} ${visit.isPrivate}`, () => (
    <PageMeta head={view.head()} origin={origin} isPrivate={visit.isPrivate} />
  ));
  return {
    head: [head],
    notices: [frame.render(<Notices outcome={outcome} />)],
    main: [
      `<main id="main" tabindex="-1" ${attributesOf(view.marks)}>`,
      ...view.parts.map(({ key, render }) =>
        key ? frame.reuse(key, render) : frame.render(render()),
      ),
      "</main>",
    ],
  };
}

function sharedPieces(frame: Frame, year: number): Record<keyof SharedMarkup, KeptMarkup> {
  return {
    header: frame.reuse("header", () => <Header />),
    footer: frame.reuse(`footer ${year}`, () => <Footer year={year} />),
  };
}

/** What a page swap replaces. */
export function pageMarkup(outcome: PageOutcome): PageMarkup {
  const { head, notices, main } = pagePieces(outcome);
  return { head: textOf(head), notices: textOf(notices), main: textOf(main) };
}

export function sharedMarkup(frame: Frame, year: number): SharedMarkup {
  const { header, footer } = sharedPieces(frame, year);
  return { header: header.html, footer: footer.html };
}

/** React renders the parts, and this puts them in order. Parts that no visitor changes are reused. */
export function renderDocument(outcome: PageOutcome): Uint8Array {
  const { frame, visit } = outcome;
  const { exchange, site, url } = visit;
  const { head, notices, main } = pagePieces(outcome);
  const { header, footer } = sharedPieces(frame, yearOf(exchange.now));
  const state = pageStateOf(outcome);
  const address = url.pathname + url.search;
  const asks = visit.consent.status === "ignored" && visit.purpose !== "offline";
  const hasPicker = site.languages.active.length > 1;
  const hasPreviewBar = visit.preview || !exchange.production;

  return bodyOf([
    `<!doctype html><html ${attributesOf(frame.marks)}${asks ? " data-asking" : ""}><head><meta charset="utf-8">`,
    ...head,
    frame.reuse("meta", () => <SiteMeta build={exchange.build} />),
    `</head><body><a class="skip" href="#main">${escapeMarkup(frame.t("nav.skip"))}</a><div id="consent">`,
    asks ? consentBanner(outcome, state, address) : "",
    `</div>${hasPreviewBar ? frame.render(<PreviewBar visit={visit} />) : ""}<div id="notices">`,
    ...notices,
    '</div><header class="header">',
    header,
    "</header>",
    ...main,
    '<footer class="footer dark"><div id="footer-links">',
    footer,
    `</div>${hasPicker ? frame.render(<LanguagePicker back={address} />) : ""}</footer>${tagFrame(outcome, state)}`,
    `<script type="application/json" id="page-state">${jsonForScript(state)}</script>`,
    // Last, so that the page is there. Deferred, it would share one long task with the first layout.
    `<script type="module" async src="${exchange.build.scripts[0]}"></script></body></html>`,
  ]);
}

/** It names the address to come back to. Only a real page's plain address is worth keeping it for. */
function consentBanner(
  { frame, view }: PageOutcome,
  { consent }: PageState,
  address: string,
): Piece {
  const banner = (): ReactNode => (
    <LocationProvider address={address}>
      <Banner {...consent} />
    </LocationProvider>
  );
  const isPlain = view.template !== "not-found" && !address.includes("?");
  return isPlain
    ? frame.reuse(`banner ${consent.language} ${address}`, banner)
    : frame.render(banner());
}

/** The tag manager's stand-in for browsers without scripts, only where the Worker sees a grant. */
function tagFrame({ visit: { consent, purpose } }: PageOutcome, { tags }: PageState): string {
  const isGranted = grants(consent, "analytics") || grants(consent, "advertising");
  if (!tags?.managerId || !isGranted || purpose === "offline") return "";
  const address = escapeMarkup(`${tags.origin}/ns.html?id=${tags.managerId}`);
  return `<noscript><iframe src="${address}" title="Tag manager" hidden></iframe></noscript>`;
}
